import { createStore, type StoreApi } from 'zustand/vanilla';
import { Cache } from '../level/Cache.ts';
import { shareCache } from '../level/derived.ts';
import { sameData } from '../level/sameData.ts';
import type { Level } from '../level/schema.ts';
import { limitsPassedBy, limitText } from '../level/limits.ts';
import { measuresOf } from '../formats/json/measure.ts';
import { UnnamedItems } from './UnnamedItems.ts';

const UNDO_STEPS = 1000;

export type Change = (level: Level) => Level;

/** What undo brings back. */
export interface UndoStep<Bookmark = unknown> {
  label: string;
  level: Level;
  bookmark: Bookmark | undefined;
}

export interface DocumentState<Bookmark> {
  level: Level;
  /** What came with this version of the level, from the edit that made it or the step that brought it back. */
  bookmark?: Bookmark;
  past: readonly UndoStep<Bookmark>[];
  future: readonly UndoStep<Bookmark>[];
  /** The step that an unfinished drag or stroke started from. */
  gesture: UndoStep<Bookmark> | null;
}

/** A level with its history and derived values. It carries a view's bookmarks, and never looks inside one. */
export class Document<Bookmark = unknown> {
  readonly store: StoreApi<DocumentState<Bookmark>>;
  /** Set by the view that shows this document, so that each step remembers where that view was. */
  takeBookmark: (() => Bookmark) | undefined;
  readonly unnamed = new UnnamedItems();
  private readonly cache = new Cache();
  private lastMergeKey: string | undefined;

  constructor(level: Level) {
    shareCache(level, this.cache);
    this.store = createStore<DocumentState<Bookmark>>(() => ({ level, past: [], future: [], gesture: null }));
  }

  get state(): DocumentState<Bookmark> {
    return this.store.getState();
  }

  /** The level without any unfinished gesture: the one to save. */
  get settledLevel(): Level {
    return this.state.gesture?.level ?? this.state.level;
  }

  /** A whole gesture at once. Returns what `commit` returns. */
  edit(label: string, change: Change, mergeKey?: string): string | undefined {
    this.begin(label);
    this.update(change);
    return this.commit(mergeKey);
  }

  begin(label: string): void {
    this.cancel();
    this.store.setState({ gesture: this.stepHere(label) });
  }

  /** Recomputes the gesture from the level it began with. Does nothing once it has been cancelled. */
  update(change: Change, bookmark?: Bookmark): void {
    const { gesture } = this.state;
    if (!gesture) return;
    const level = change(gesture.level);
    shareCache(level, this.cache);
    this.store.setState({ level, bookmark });
  }

  /**
   * Makes one undo step, unless nothing changed. Commits in a row with one `mergeKey`, such as the letters of a name,
   * share a step, and so does one that `amends` the last. A gesture that passes a limit is cancelled instead, and
   * that limit is returned.
   */
  commit(mergeKey?: string, amends = false): string | undefined {
    const { gesture, level, past } = this.state;
    if (!gesture) return;
    if (sameData(gesture.level, level)) {
      this.store.setState({ gesture: null, level: gesture.level });
      return;
    }
    const limit = limitsPassedBy(measuresOf(level)).find(
      (passed) => !limitsPassedBy(measuresOf(gesture.level)).includes(passed),
    );
    if (limit) {
      this.cancel();
      return limitText(limit);
    }
    const merges = amends || (mergeKey !== undefined && mergeKey === this.lastMergeKey);
    this.lastMergeKey = mergeKey;
    this.store.setState({ gesture: null, future: [], past: merges ? past : [...past, gesture].slice(-UNDO_STEPS) });
  }

  cancel(): void {
    const { gesture } = this.state;
    if (gesture) this.store.setState({ gesture: null, level: gesture.level, bookmark: gesture.bookmark });
  }

  /** The level before the commits with this key, while another could still join them. */
  levelBefore(mergeKey: string): Level | undefined {
    return mergeKey === this.lastMergeKey ? this.state.past.at(-1)?.level : undefined;
  }

  /** Makes the next commit a step of its own, whatever its key. */
  stopMerging(): void {
    this.lastMergeKey = undefined;
  }

  /** Takes back the unfinished gesture if there is one, and else the last step. */
  undo(): void {
    const { gesture, past, future } = this.state;
    const step = past.at(-1);
    if (gesture) this.cancel();
    else if (step) this.travel(step, past.slice(0, -1), [...future, this.stepHere(step.label)]);
  }

  redo(): void {
    this.cancel();
    const { past, future } = this.state;
    const step = future.at(-1);
    if (step) this.travel(step, [...past, this.stepHere(step.label)], future.slice(0, -1));
  }

  private stepHere(label: string): UndoStep<Bookmark> {
    return { label, level: this.state.level, bookmark: this.takeBookmark?.() };
  }

  private travel(
    { level, bookmark }: UndoStep<Bookmark>,
    past: UndoStep<Bookmark>[],
    future: UndoStep<Bookmark>[],
  ): void {
    this.stopMerging();
    this.store.setState({ level, bookmark, past, future });
  }
}
