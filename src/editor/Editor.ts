import { createStore, type StoreApi } from 'zustand/vanilla';
import { Cache } from '../level/Cache.ts';
import { clashIn } from '../level/edits/clashes.ts';
import { withFollowers } from '../level/edits/following.ts';
import { withRosterInStep } from '../level/project/rosterEdits.ts';
import type { Level } from '../level/schema.ts';
import { Background } from './Background.ts';
import { fitting } from './camera.ts';
import {
  CHROME_ON_OPENING,
  INITIAL_CHROME,
  type Chrome,
  type Dialog,
  type FileMessage,
  type Notice,
} from './chrome.ts';
import type { Change, Document, DocumentState } from './Document.ts';
import { Figures } from './Figures.ts';
import type { Host } from './host.ts';
import type { Press } from './input.ts';
import { followFirstNames } from './naming.ts';
import { keepPlaybackInStep } from './playback.ts';
import { planPointedAt, selectionOf, stillIn, type Selection } from './selection.ts';
import { NOT_ASKED, type Difficulty } from './solver/difficulty.ts';
import { INITIAL_VIEW, VIEW_ON_OPENING, type Bookmark, type EditorState, type View } from './state.ts';
import { lockBrokenBy } from '../level/locks.ts';
import { nameOf } from '../level/wording.ts';

export interface EditOptions extends Bookmark {
  mergeKey?: string;
  /** The edit moves or replaces everything at once, so locked paths go along. */
  wholeLevel?: boolean;
  /** The ids that it adds were typed or come from elsewhere, so no name will change them. */
  bringsIds?: boolean;
  /** It joins the last undo step. */
  amends?: boolean;
}

/** To hold an edit back, it returns a function to run instead, which may call `make` to make the edit after all. */
export type Guard = (before: Level, after: Level) => ((make: () => void) => void) | undefined;

function refusalOf(before: Level, after: Level): string | undefined {
  const locked = lockBrokenBy(before, after);
  if (locked) return `Not done: it would change ${nameOf(locked)}, which is locked. Unlock it first.`;
  const clash = clashIn(before, after);
  return clash && `Not done. ${clash}`;
}

/** Ties one open document to a view of it. */
export class Editor {
  readonly view = createStore<View>(() => INITIAL_VIEW);
  readonly chrome = createStore<Chrome>(() => INITIAL_CHROME);
  /** Apart from the view, so that playback wakes only what shows the time. */
  readonly clock = createStore(() => ({ time: 0 }));
  /** What searches have found out about the open level. */
  readonly difficulty = createStore<Difficulty>(() => NOT_ASKED);
  readonly background: Background;
  readonly figures: Figures;
  /** For what is worked out from the view. */
  readonly cache = new Cache();
  activePress: Press | undefined;
  /** Checks each edit against what lies outside the open level, such as the other levels of a project. */
  guard: Guard | undefined;
  /** The selection before each of the last two presses. A double-click's clicks must not change which leg it means. */
  selectionsBeforePress: Selection[] = [];
  private readonly combined = createStore(() => ({}) as EditorState);
  /** The document and the view as one, to read. Its selection and drawing always belong to its level. */
  readonly store: Omit<StoreApi<EditorState>, 'setState'> = this.combined;
  private opened!: { document: Document<Bookmark>; followed: DocumentState<Bookmark>; close: () => void };
  private notices = 0;

  constructor(
    document: Document<Bookmark>,
    readonly host: Host,
  ) {
    this.background = new Background(host.runJob);
    this.figures = new Figures(this.background);
    this.view.subscribe(() => this.publish());
    this.store.subscribe(() => this.figures.update(this.state));
    this.open(document);
    keepPlaybackInStep(this);
  }

  get document(): Document<Bookmark> {
    return this.opened.document;
  }

  get state(): EditorState {
    return this.store.getState();
  }

  get settledLevel(): Level {
    return this.document.settledLevel;
  }

  /** Shows another document. The one before keeps its history, and can be opened again. */
  open(document: Document<Bookmark>): void {
    this.opened?.close();
    const unsubscribe = document.store.subscribe(() => this.publish());
    const close = (): void => {
      unsubscribe();
      document.takeBookmark = undefined;
      document.cancel();
      document.stopMerging();
    };
    this.opened = { document, followed: document.state, close };
    document.takeBookmark = () => ({ selection: this.state.selection, drawing: this.state.drawing });
    this.figures.clear();
    this.clock.setState({ time: 0 });
    this.difficulty.getState().work?.drop();
    this.difficulty.setState(NOT_ASKED);
    this.chrome.setState(({ dock }) => ({ ...CHROME_ON_OPENING, dock: dock === 'tune' ? 'timeline' : dock }));
    const { openings, viewport } = this.view.getState();
    this.set({ ...VIEW_ON_OPENING, openings: openings + 1, camera: fitting(document.state.level, viewport) });
  }

  set(view: Partial<View>): void {
    const plan = view.selection && planPointedAt(view.selection);
    // Whoever picks a plan or goes to build means the level's own.
    const endsWatching = plan !== undefined || view.plan !== undefined || view.tool === 'tower';
    this.view.setState({ ...(plan !== undefined && { plan }), ...(endsWatching && { guestPlan: null }), ...view });
  }

  select(kind: Selection['kind'], ids: readonly string[] = []): void {
    this.document.stopMerging();
    this.set({ selection: selectionOf(kind, ids) });
  }

  notify(text: string, action?: Notice['action']): void {
    this.raise({ text, action });
  }

  notifyWithUndo(text: string): void {
    this.notify(text, { label: 'Undo', run: () => this.undo() });
  }

  notifyOfFailure(text: string): void {
    this.raise({ text, isFailure: true });
  }

  showDialog(dialog: Dialog | null): void {
    this.chrome.setState({ dialog });
  }

  showMessages(title: string, summary: string, messages: FileMessage[] = []): void {
    this.showDialog({ kind: 'messages', title, summary, messages });
  }

  edit(label: string, change: Change, options: EditOptions = {}): void {
    const { selection, drawing } = options;
    this.begin(label);
    this.update(change, { selection, drawing });
    this.commit(options);
  }

  begin(label: string): void {
    this.document.begin(label);
  }

  update(change: Change, bookmark: Bookmark = {}): void {
    this.document.update((level) => withRosterInStep(level, withFollowers(level, change(level))), bookmark);
  }

  commit({ mergeKey, ...options }: EditOptions = {}): void {
    const { wholeLevel, bringsIds = wholeLevel, amends } = options;
    const refusal = wholeLevel ? undefined : refusalOf(this.settledLevel, this.document.state.level);
    if (refusal) {
      this.cancel();
      return this.notify(refusal);
    }
    const { gesture, level, bookmark } = this.document.state;
    const instead = gesture && this.guard?.(gesture.level, level);
    if (instead) {
      this.cancel();
      return instead(() => this.edit(gesture.label, () => level, { ...options, ...bookmark }));
    }
    if (gesture) this.document.unnamed.noteAdded(gesture.level, level, bringsIds ? 'brought' : 'made');
    const limit = this.document.commit(mergeKey, amends);
    if (limit) this.notify(`Not done: the level would be past ${limit}, and could not be opened again.`);
    else if (gesture && mergeKey === undefined && !bringsIds) followFirstNames(this, gesture.level);
  }

  /** Ends the edits that share this key, such as the letters of a name. */
  finishTyping(mergeKey: string): void {
    const before = this.document.levelBefore(mergeKey);
    if (!before) return;
    this.document.stopMerging();
    followFirstNames(this, before);
  }

  cancel(): void {
    this.document.cancel();
  }

  undo(): void {
    const { gesture, drawing } = this.state;
    if (!gesture && drawing?.steps === 0) this.set({ drawing: null });
    else this.document.undo();
    // With an earlier path selected again, one Backspace too many would delete from it.
    if (drawing && !this.state.drawing) this.select('level');
  }

  redo(): void {
    this.document.redo();
  }

  private raise(notice: Omit<Notice, 'id'>): void {
    this.chrome.setState(({ dialog }) => ({ notice: { ...notice, id: ++this.notices, over: dialog } }));
  }

  /** Updates `store`. A changed level first updates the view, which calls this again, so subscribers see both at once. */
  private publish(): void {
    const [now, before, view] = [this.document.state, this.opened.followed, this.view.getState()];
    this.opened.followed = now;
    const stepped = now.future !== before.future;
    if (now.level === before.level && now.bookmark === before.bookmark)
      this.combined.setState({ ...now, ...view }, true);
    else {
      const { selection = stillIn(now.level, view.selection), drawing = null } = now.bookmark ?? {};
      const isRefitted = view.fitted && now.level.grid !== before.level.grid;
      const camera = isRefitted ? fitting(now.level, view.viewport) : view.camera;
      // A finished drawing stays finished through undo and redo.
      this.set({ selection, camera, drawing: stepped ? view.drawing && drawing : drawing });
    }
    // A notice's Undo button would now undo the wrong step.
    if (stepped && this.chrome.getState().notice) this.chrome.setState({ notice: null });
  }
}
