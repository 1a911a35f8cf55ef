import { fraction, mix } from '../../core/internal.ts';

/** Random numbers that are the same on every machine for the same seeds. */
export class SeededRandom {
  private state: number;

  constructor(...seeds: number[]) {
    this.state = seeds.reduce((hash, seed) => mix(mix(hash, seed), seed / 2 ** 32), 0);
  }

  /** From 0 up to, not including, 1. */
  next(): number {
    return fraction((this.state = mix(this.state, 1)));
  }

  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.below(items.length)];
  }

  /** Each item's chance goes by its weight. */
  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item | undefined {
    const weights = items.map(weightOf);
    let left = this.next() * weights.reduce((sum, weight) => sum + weight, 0);
    return items.find((_, i) => (left -= weights[i]!) < 0) ?? this.pick(items);
  }
}
