/** Whole numbers by the time they are due: a binary heap that allocates nothing for an item. */
export class Agenda {
  private size = 0;
  private times = new Float64Array(256);
  private items = new Int32Array(256);

  /** When the first item is due, or Infinity. */
  nextTime(): number {
    return this.size > 0 ? this.times[0]! : Infinity;
  }

  /** An item that is never due is left out. */
  add(time: number, item: number): void {
    if (time === Infinity) return;
    if (this.size === this.times.length) this.grow();
    const { times, items } = this;
    let slot = this.size++;
    for (let parent = (slot - 1) >> 1; slot > 0 && times[parent]! > time; parent = (slot - 1) >> 1) {
      times[slot] = times[parent]!;
      items[slot] = items[parent]!;
      slot = parent;
    }
    times[slot] = time;
    items[slot] = item;
  }

  take(): number {
    const { times, items } = this;
    const first = items[0]!;
    const size = --this.size;
    const time = times[size]!;
    let slot = 0;
    for (let child = 1; child < size; child = slot * 2 + 1) {
      if (child + 1 < size && times[child + 1]! < times[child]!) child++;
      if (times[child]! >= time) break;
      times[slot] = times[child]!;
      items[slot] = items[child]!;
      slot = child;
    }
    times[slot] = time;
    items[slot] = items[size]!;
    return first;
  }

  private grow(): void {
    const { times, items, size } = this;
    this.times = new Float64Array(size * 2);
    this.times.set(times);
    this.items = new Int32Array(size * 2);
    this.items.set(items);
  }
}
