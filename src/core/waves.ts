import type { ModelGroup } from './group.ts';
import type { Model } from './model.ts';
import { amount, EPSILON } from './numbers.ts';
import { TimeQueue } from './timeQueue.ts';

/** How far the waves have got, as plain data. Times are seconds from the level's start, and Infinity until known. */
export interface WaveProgress {
  /** For each wave. */
  starts: number[];
  cleared: number[];
  /** For each wave: its enemies that are alive or to come, and when the latest was removed. */
  left: number[];
  lastRemoved: number[];
  /** For each group, how many it has sent. */
  sent: number[];
  /** How many waves have a start, and how many of those starts have been taken. */
  scheduled: number;
  started: number;
}

/** The start of a wave or, with a `group`, the spawn of one of its enemies. */
export interface Due {
  readonly time: number;
  readonly wave: number;
  readonly group: ModelGroup | undefined;
  readonly index: number;
}

const WAVE = -1;

/** The one place that times waves: it says what is due, earliest first, and is told when waves are cleared. */
export class WaveQueue {
  readonly progress: WaveProgress;
  readonly #model: Model;
  /** The numbers of the groups with more to send, and the next wave to start. */
  readonly #due = new TimeQueue();

  /** With `progress`, which it takes over, it goes on from there. */
  constructor(model: Model, progress?: WaveProgress) {
    const { waves, groups } = model;
    this.#model = model;
    this.progress = progress ?? {
      starts: waves.map(() => Infinity),
      cleared: waves.map(() => Infinity),
      left: waves.map((wave) => wave.groups.reduce((sum, { count }) => sum + count, 0)),
      lastRemoved: waves.map(() => 0),
      sent: groups.map(() => 0),
      scheduled: 0,
      started: 0,
    };
    this.#queueWave();
    for (const group of groups) if (group.wave < this.progress.started) this.#queueSpawn(group);
    this.#schedule();
  }

  /** The next thing that is due by a time, if any. */
  take(time: number): Due | undefined {
    const { progress } = this;
    const due = this.#due.nextTime;
    if (due === Infinity || due > time + EPSILON) return undefined;
    const number = this.#due.take();
    // A wave's entry outlives a call.
    if (number === WAVE) return due === progress.starts[progress.started] ? this.#start() : this.take(time);
    const group = this.#model.groups[number]!;
    const index = progress.sent[number]!++;
    this.#queueSpawn(group);
    return { time: due, wave: group.wave, group, index };
  }

  /** Starts the next wave at once. There must be one. */
  call(time: number): Due {
    this.bringForward(this.progress.started, time);
    return this.#start();
  }

  /** Gives a wave an earlier start, which the waves after it follow. Those before it must have theirs. */
  bringForward(wave: number, time: number): void {
    const { progress } = this;
    const { starts, cleared, left } = progress;
    if (time >= starts[wave]!) return;
    for (let later = wave + 1; later < progress.scheduled; later++) starts[later] = cleared[later] = Infinity;
    starts[wave] = time;
    if (left[wave] === 0) cleared[wave] = time;
    progress.scheduled = wave + 1;
    this.#schedule();
  }

  /** Counts more enemies into a wave that is not cleared yet. */
  add(wave: number, count: number): void {
    this.progress.left[wave]! += count;
  }

  /** Counts one of a wave's enemies as dead or gone. Says whether that cleared the wave. */
  remove(wave: number, time: number): boolean {
    const { left, lastRemoved } = this.progress;
    lastRemoved[wave] = Math.max(lastRemoved[wave]!, time);
    if (--left[wave]! === 0) this.clear(wave, lastRemoved[wave]);
    return left[wave] === 0;
  }

  clear(wave: number, time: number): void {
    const { cleared } = this.progress;
    cleared[wave] = Math.min(cleared[wave]!, time);
    this.#schedule();
  }

  #start(): Due {
    const wave = this.progress.started++;
    this.#queueWave();
    for (const group of this.#model.waves[wave]!.groups) this.#queueSpawn(group);
    return { time: this.progress.starts[wave]!, wave, group: undefined, index: 0 };
  }

  /** Gives a start to each wave whose trigger is known by now. */
  #schedule(): void {
    const { progress } = this;
    const { waves } = this.#model;
    const { starts, cleared, left } = progress;
    for (let wave = progress.scheduled; wave < waves.length; wave = ++progress.scheduled) {
      const { after, delay } = waves[wave]!.data;
      let trigger = starts[wave - 1] ?? 0;
      if (wave > 0 && after === 'spawned') trigger += waves[wave - 1]!.spawning;
      else if (wave > 0 && after !== 'started') trigger = Math.max(trigger, cleared[wave - 1]!);
      if (trigger === Infinity) return;
      starts[wave] = trigger + amount(delay, 0);
      if (left[wave] === 0) cleared[wave] = starts[wave]!;
      if (wave === progress.started) this.#queueWave();
    }
  }

  #queueWave(): void {
    this.#due.add(this.progress.starts[this.progress.started] ?? Infinity, WAVE);
  }

  #queueSpawn({ wave, number, count, delay, interval }: ModelGroup): void {
    const index = this.progress.sent[number]!;
    if (index < count) this.#due.add(this.progress.starts[wave]! + delay + index * interval, number);
  }
}
