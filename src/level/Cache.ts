interface Entry {
  inputs: readonly unknown[];
  value: unknown;
}

/** A drag asks in turn about the level it began with and the level as it is now. */
const ENTRIES_A_KEY = 2;

/** Keeps the newest values worked out under each key, so its size does not grow with the number of edits. */
export class Cache {
  private readonly entries = new Map<unknown, Entry[]>();

  /** Takes over the newest value of each of another cache's keys. */
  takeFrom(other: Cache | undefined): void {
    if (other === this) return;
    for (const [key, [newest]] of other?.entries ?? []) this.get(key, newest!.inputs, () => newest!.value);
  }

  /** The value for these inputs, compared by identity. `compute` is given the key's newest value, to build on. */
  get<Value>(key: unknown, inputs: readonly unknown[], compute: (newest: Value | undefined) => Value): Value {
    const entries = this.entries.get(key) ?? [];
    const found = entries.find((entry) => sameInputs(entry.inputs, inputs));
    const entry = found ?? { inputs, value: compute(entries[0]?.value as Value | undefined) };
    if (entry !== entries[0])
      this.entries.set(key, [entry, ...entries.filter((other) => other !== entry)].slice(0, ENTRIES_A_KEY));
    return entry.value as Value;
  }
}

export function sameInputs(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((input, i) => input === b[i]);
}
