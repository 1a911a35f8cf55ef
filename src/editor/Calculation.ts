import { createStore } from 'zustand/vanilla';
import { sameInputs } from '../level/Cache.ts';
import { isCancellation } from './Background.ts';

export interface Result<Value> {
  /** The last answer that came while its question still stood. */
  value?: Value;
  /** Whether the question has changed since. */
  stale: boolean;
  /** Why no answer is coming. `failure` is left out when the designer cancelled. */
  stopped?: { failure?: string };
}

type Work<Value> = (controller: AbortController) => Promise<Value>;

/** The answer to a question that keeps changing. It works on the newest alone, one at a time. */
export class Calculation<Value> {
  readonly store = createStore<Result<Value>>(() => ({ stale: false }));
  private question: { inputs: readonly unknown[]; work: Work<Value> } | undefined;
  private running: AbortController | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  get result(): Result<Value> {
    return this.store.getState();
  }

  /** Does nothing if the inputs are the same as last time. `delay` waits for them to hold still that many ms. */
  ask(inputs: readonly unknown[], work: Work<Value>, delay = 0): void {
    if (this.question && sameInputs(inputs, this.question.inputs)) return;
    this.drop();
    this.question = { inputs, work };
    if (!this.result.stale || this.result.stopped) this.store.setState({ stale: true, stopped: undefined });
    if (delay > 0) this.timer = setTimeout(() => this.retry(), delay);
    else void this.start();
  }

  retry(): void {
    this.timer = undefined;
    if (this.result.stopped) this.store.setState({ stopped: undefined });
    void this.start();
  }

  /** Forgets the question and the answer. */
  clear(): void {
    if (!this.question) return;
    this.drop();
    this.store.setState({ stale: false }, true);
  }

  private drop(): void {
    clearTimeout(this.timer);
    this.question = this.timer = undefined;
    this.running?.abort();
  }

  private async start(): Promise<void> {
    const { question } = this;
    if (!question || this.running || this.timer !== undefined) return;
    const result = await question.work((this.running = new AbortController())).then(
      (value): Result<Value> => ({ value, stale: false }),
      (error: Error): Result<Value> => ({
        stale: true,
        stopped: isCancellation(error) ? {} : { failure: error.message },
      }),
    );
    this.running = undefined;
    if (question === this.question) this.store.setState(result);
    else void this.start();
  }
}
