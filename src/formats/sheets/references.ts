import { KINDS } from '../../level/kinds/index.ts';
import type { Level } from '../../level/schema.ts';

/** What a cell can name. */
export type Referent = 'enemy' | 'path' | 'towerType';

export interface Named {
  id: string;
  name: string;
}

/** Makes `Fire Imp`, `fire_imp` and `FIRE-IMP` one name. */
export function folded(name: string): string {
  const lower = name.normalize('NFKC').toLowerCase();
  return lower.replace(/[\s_.\u200B-\u200D-]/g, '') || lower;
}

const SPELLINGS: ((item: Named) => string)[] = [
  ({ id }) => id,
  ({ name }) => name,
  ({ id }) => folded(id),
  ({ name }) => folded(name),
];

/** Finds items by id or name: as written, then in any case and spacing, then in the singular or plural. */
export class Finder<Item extends Named> {
  private readonly indexes = SPELLINGS.map(() => new Map<string, Item>());

  constructor(items: readonly Item[]) {
    for (const item of items) this.add(item);
  }

  add(item: Item): void {
    this.indexes.forEach((index, at) => {
      const key = SPELLINGS[at]!(item);
      if (key !== '' && !index.has(key)) index.set(key, item);
    });
  }

  byId(id: string): Item | undefined {
    return this.indexes[0]!.get(id);
  }

  byName(name: string): Item | undefined {
    return this.indexes[1]!.get(name);
  }

  find(text: string): Item | undefined {
    return this.byId(text) ?? this.byName(text) ?? this.loosely(folded(text));
  }

  findAnyNumber(text: string): Item | undefined {
    const word = folded(text);
    const others = [/s$/, /es$/].map((ending) => word.replace(ending, ''));
    others.push(word.replace(/ies$/, 'y'), word.replace(/ves$/, 'f'), word.replace(/men$/, 'man'), `${word}s`);
    return this.find(text) ?? others.map((other) => this.loosely(other)).find(Boolean);
  }

  private loosely(word: string): Item | undefined {
    return this.indexes[2]!.get(word) ?? this.indexes[3]!.get(word);
  }
}

const finders = new WeakMap<readonly Named[], Finder<Named>>();

export function listOf(level: Level, referent: Referent): readonly Named[] {
  return { enemy: level.enemies, path: level.paths, towerType: level.towerTypes }[referent];
}

export function finderOf(level: Level, referent: Referent): Finder<Named> {
  const list = listOf(level, referent);
  if (!finders.has(list)) finders.set(list, new Finder(list));
  return finders.get(list)!;
}

/** Such as `enemy3`, which nobody chose. */
export function isMadeUpId(id: string, referent: Referent): boolean {
  const { idPrefix } = KINDS[referent];
  return id.startsWith(idPrefix) && /^\d+$/.test(id.slice(idPrefix.length));
}

/** Its name where that leads back to it, or else its id. A file has the id too where somebody chose it. */
export function referenceTo(id: string, level: Level, referent: Referent, isForFile = false): string {
  const finder = finderOf(level, referent);
  const item = finder.byId(id);
  const isByName = item && finder.find(item.name) === item && (!isForFile || isMadeUpId(id, referent));
  return isByName ? item.name : id;
}
