import { createStore } from 'zustand/vanilla';

/** Short enough to leave most of a frame for drawing. */
const SLICE_MS = 5;

const QUICK_MS = 2;

export interface Result<Value> {
  /** The last finished answer. */
  value: Value | undefined;
  /** Whether the question has changed since. */
  stale: boolean;
}

/** A long calculation that runs in slices between frames, and starts over whenever its inputs change. */
export class Calculation<Value> {
  readonly store = createStore<Result<Value>>(() => ({ value: undefined, stale: false }));
  private inputs: unknown[] = [];
  private work: Generator<void, Value> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private spentMs = 0;
  private lastRunMs = 0;

  get result(): Result<Value> {
    return this.store.getState();
  }

  /** With `ifQuick`, as in mid-drag, it waits for a later call unless the last run took next to no time. */
  ask(inputs: unknown[], start: () => Generator<void, Value>, ifQuick = false): void {
    if (inputs.length === this.inputs.length && inputs.every((input, i) => input === this.inputs[i])) return;
    this.stop();
    if (ifQuick && this.lastRunMs > QUICK_MS) return this.markStale();
    this.inputs = inputs;
    const began = performance.now();
    this.work = start();
    this.spentMs = performance.now() - began;
    this.slice();
  }

  /** Forgets the answer too. */
  clear(): void {
    this.stop();
    if (this.result.value !== undefined || this.result.stale) this.store.setState({ value: undefined, stale: false });
  }

  /** The current answer, finished now if need be. */
  finish(): Value | undefined {
    while (this.work) this.slice();
    return this.result.value;
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.inputs = [];
    this.work = undefined;
    this.spentMs = 0;
  }

  private markStale(): void {
    if (!this.result.stale) this.store.setState({ stale: true });
  }

  private slice(): void {
    clearTimeout(this.timer);
    const began = performance.now();
    let step = this.work!.next();
    while (!step.done && performance.now() - began < SLICE_MS) step = this.work!.next();
    this.spentMs += performance.now() - began;
    if (step.done) {
      this.work = undefined;
      this.lastRunMs = this.spentMs;
      this.store.setState({ value: step.value, stale: false });
    } else {
      this.timer = setTimeout(() => this.slice());
      this.markStale();
    }
  }
}
