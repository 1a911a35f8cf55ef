import { createStore } from 'zustand/vanilla';
import type { StoreApi } from 'zustand/vanilla';
import { Cache } from '../level/Cache.ts';
import { shareCache } from '../level/derived.ts';
import { sameData } from '../level/sameData.ts';
import type { Level } from '../level/schema.ts';
import { fitting } from './camera.ts';
import type { Host } from './host.ts';
import { selectionOf, stillIn } from './selection.ts';
import type { Selection } from './selection.ts';
import { INITIAL_VIEW, stateFor } from './state.ts';
import type { Drawing, EditorState, Notice, Step } from './state.ts';
import { Figures } from './Figures.ts';
import { limitPassedBy } from '../level/withinLimits.ts';

const UNDO_STEPS = 1000;

export type Change = (level: Level) => Level;

export interface Outcome {
  selection?: Selection;
  /** Any edit that does not pass a drawing on ends it. */
  drawing?: Drawing | null;
  /** Edits in a row with the same key, such as the letters of a name, make one undo step. */
  mergeKey?: string;
}

/** One open level with its history and view. Everything that changes the level goes through here. */
export class Editor {
  readonly store: StoreApi<EditorState>;
  /** Apart from the store, so that playback wakes only what shows the time. */
  readonly clock = createStore(() => ({ time: 0 }));
  readonly figures = new Figures();
  private lastMergeKey: string | undefined;
  private notices = 0;
  private readonly cache = new Cache();

  constructor(
    level: Level,
    readonly host: Host,
  ) {
    shareCache(level, this.cache);
    const camera = fitting(level, INITIAL_VIEW.viewport);
    this.store = createStore<EditorState>(() => ({ ...INITIAL_VIEW, ...stateFor(level), camera }));
    this.store.subscribe(() => this.figures.update(this.state));
    this.figures.update(this.state);
  }

  get state(): EditorState {
    return this.store.getState();
  }

  /** The level without any unfinished gesture: the one to save. */
  get settledLevel(): Level {
    return this.state.gesture?.level ?? this.state.level;
  }

  set(view: Partial<Omit<EditorState, 'level' | 'past' | 'future' | 'gesture'>>): void {
    this.store.setState(view);
  }

  select(kind: Selection['kind'], ids: readonly string[] = []): void {
    this.lastMergeKey = undefined;
    this.set({ selection: selectionOf(kind, ids) });
  }

  notify(text: string, action?: Notice['action']): void {
    this.set({ notice: { id: ++this.notices, text, action } });
  }

  load(level: Level): void {
    this.lastMergeKey = undefined;
    shareCache(level, this.cache);
    this.figures.clear();
    this.clock.setState({ time: 0 });
    this.store.setState({ ...stateFor(level), camera: fitting(level, this.state.viewport), fitted: true });
  }

  /** Makes one undo step, unless nothing changes. */
  edit(label: string, change: Change, outcome: Outcome = {}): void {
    this.begin(label);
    this.update(change, outcome);
    this.commit(outcome.mergeKey);
  }

  begin(label: string): void {
    this.cancel();
    this.store.setState({ gesture: this.stepHere(label) });
  }

  /** Recomputes the gesture from the level it began with. Does nothing once it has been cancelled. */
  update(change: Change, { selection, drawing = null }: Outcome = {}): void {
    const { gesture } = this.state;
    if (!gesture) return;
    const level = change(gesture.level);
    shareCache(level, this.cache);
    this.store.setState({ level, drawing, selection: selection ?? stillIn(level, this.state.selection) });
  }

  commit(mergeKey?: string): void {
    const { gesture, level, past } = this.state;
    if (!gesture) return;
    if (sameData(gesture.level, level)) {
      this.store.setState({ gesture: null, level: gesture.level });
      return;
    }
    const limit = limitPassedBy(level);
    if (limit && !limitPassedBy(gesture.level)) {
      this.cancel();
      return this.notify(`Not done: the level would be past the limit of ${limit}, and could not be opened again.`);
    }
    const merges = mergeKey !== undefined && mergeKey === this.lastMergeKey;
    this.lastMergeKey = mergeKey;
    // A notice's Undo button would now undo the wrong step.
    this.store.setState({
      gesture: null,
      notice: null,
      future: [],
      past: merges ? past : [...past, gesture].slice(-UNDO_STEPS),
    });
  }

  cancel(): void {
    const { gesture } = this.state;
    if (!gesture) return;
    const { level, selection, drawing } = gesture;
    this.store.setState({ gesture: null, level, selection, drawing });
  }

  /** Takes back the unfinished gesture if there is one, and else the last step. */
  undo(): void {
    const { gesture, drawing, past, future } = this.state;
    const step = past.at(-1);
    if (gesture) this.cancel();
    else if (drawing?.steps === 0) this.set({ drawing: null });
    else if (step) this.travel(step, past.slice(0, -1), [...future, this.stepHere(step.label)]);
    // With an earlier path selected again, one Backspace too many would delete from it.
    if (drawing && !this.state.drawing) this.select('level');
  }

  redo(): void {
    this.cancel();
    const { past, future } = this.state;
    const step = future.at(-1);
    if (step) this.travel(step, [...past, this.stepHere(step.label)], future.slice(0, -1));
  }

  private stepHere(label: string): Step {
    const { level, selection, drawing } = this.state;
    return { label, level, selection, drawing };
  }

  private travel({ level, selection, drawing }: Step, past: Step[], future: Step[]): void {
    this.lastMergeKey = undefined;
    // A finished drawing stays finished.
    this.store.setState({ level, selection, past, future, notice: null, drawing: this.state.drawing && drawing });
  }
}

export function createEditor(level: Level, host: Host): Editor {
  return new Editor(level, host);
}
