import { idMaker } from '../../level/ids.ts';
import { KINDS } from '../../level/kinds/index.ts';
import type { Enemy, TowerType } from '../../level/schema.ts';
import { ENEMY_COLUMNS, TOWER_COLUMNS, type Column } from './columns.ts';

/** Enemy types or tower types, as the rows of a sheet give them. */
export interface EntryKind<Item> {
  key: 'enemies' | 'towerTypes';
  referent: 'enemy' | 'towerType';
  columns: readonly Column<Item>[];
  /** What a new one has where the sheet is silent. */
  starter: Omit<Item, 'id' | 'name'>;
  /** The figures that have no default in a level file. */
  needed: string[];
}

export const ENEMIES: EntryKind<Enemy> = {
  key: 'enemies',
  referent: 'enemy',
  columns: ENEMY_COLUMNS,
  starter: { speed: 2, health: 100, bounty: 0, livesCost: 1 },
  needed: ['speed'],
};

export const TOWER_TYPES: EntryKind<TowerType> = {
  key: 'towerTypes',
  referent: 'towerType',
  columns: TOWER_COLUMNS,
  starter: { range: 2.5, damage: 20, rate: 2, cost: 0 },
  needed: ['range', 'damage', 'rate'],
};

/** Each call of the result gives a free id for a name: `fire-imp` for `Fire Imp`, while a game's `fireImp` stays as it is. */
export function idsForNames(referent: 'enemy' | 'towerType', taken: Iterable<string>): (name: string) => string {
  const used = new Set(taken);
  const madeUp = idMaker(KINDS[referent].idPrefix, used);
  return (name) => {
    const isKey = !/\s/.test(name) && /^\p{Ll}|\p{Ll}[\p{Lu}_]/u.test(name);
    let id = isKey
      ? name
      : name
          .normalize()
          .toLowerCase()
          .replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-')
          .replace(/^-|-$/g, '');
    while (id === '' || used.has(id)) id = madeUp();
    used.add(id);
    return id;
  };
}
