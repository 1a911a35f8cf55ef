/** Items by the time they are due, and then by their `order`: a binary heap. */
export class TimeQueue<Item extends { readonly time: number; readonly order: number }> {
  readonly #items: Item[] = [];

  /** When the first item is due, or Infinity. */
  get nextTime(): number {
    return this.#items[0]?.time ?? Infinity;
  }

  /** An item that is never due is left out. */
  add(item: Item): void {
    if (item.time === Infinity) return;
    const items = this.#items;
    let slot = items.length;
    for (let parent; slot > 0 && this.#before(item, items[(parent = (slot - 1) >> 1)]!); slot = parent) {
      items[slot] = items[parent]!;
    }
    items[slot] = item;
  }

  take(): Item | undefined {
    const items = this.#items;
    const first = items[0];
    const last = items.pop()!;
    if (items.length === 0) return first;
    let slot = 0;
    for (let child = 1; child < items.length; child = slot * 2 + 1) {
      if (child + 1 < items.length && this.#before(items[child + 1]!, items[child]!)) child++;
      if (!this.#before(items[child]!, last)) break;
      items[slot] = items[child]!;
      slot = child;
    }
    items[slot] = last;
    return first;
  }

  #before(a: Item, b: Item): boolean {
    return a.time < b.time || (a.time === b.time && a.order < b.order);
  }
}
