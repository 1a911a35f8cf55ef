/** Numbers by the time they are due and, at one time, lowest first: a binary heap. */
export class TimeQueue {
  /** A time and a number for each entry. */
  readonly #heap: number[] = [];
  #end = 0;

  /** When the first is due, or Infinity. */
  get nextTime(): number {
    return this.#end > 0 ? this.#heap[0]! : Infinity;
  }

  /** One that is never due is left out. */
  add(time: number, item: number): void {
    if (time === Infinity) return;
    this.#rise(this.#end, time, item);
    this.#end += 2;
  }

  /** Only for a queue that is not empty. */
  take(): number {
    const heap = this.#heap;
    const first = heap[1]!;
    const end = (this.#end -= 2);
    // The gap sinks to the bottom, and the last entry rises from there.
    let at = 0;
    for (let child = 2; child < end; at = child, child = 2 * child + 2) {
      if (child + 2 < end && this.#isAfter(child, heap[child + 2]!, heap[child + 3]!)) child += 2;
      heap[at] = heap[child]!;
      heap[at + 1] = heap[child + 1]!;
    }
    this.#rise(at, heap[end]!, heap[end + 1]!);
    return first | 0;
  }

  #rise(at: number, time: number, item: number): void {
    const heap = this.#heap;
    for (let parent; at > 0 && this.#isAfter((parent = ((at - 2) >> 2) * 2), time, item); at = parent) {
      heap[at] = heap[parent]!;
      heap[at + 1] = heap[parent + 1]!;
    }
    heap[at] = time;
    heap[at + 1] = item;
  }

  #isAfter(at: number, time: number, item: number): boolean {
    return this.#heap[at]! > time || (this.#heap[at] === time && this.#heap[at + 1]! > item);
  }
}
