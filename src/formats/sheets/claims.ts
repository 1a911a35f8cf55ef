import type { Level } from '../../level/schema.ts';
import { bare } from '../import/vocabulary.ts';
import { quote } from '../message.ts';
import { flagIn } from './cellText.ts';
import { ENEMY_COLUMNS, GROUP_COLUMNS, TOWER_COLUMNS, WAVE_COLUMNS, type Column, type SheetKind } from './columns.ts';
import { finderOf } from './references.ts';
import { filledCells, mostAre, type Sheet } from './sheet.ts';
import { fits, unitFor, type Unit } from './units.ts';
import { enemyInTitle, isAmount, readTitle, resistedInTitle } from './words.ts';

// The fields that one column could be, by its title and its cells.

/** What one column of a sheet is read as. */
export interface Match {
  /**
   * A key of `FIELDS`; or `wave`, which says what wave a row is in; `counts` of the enemy in its title; `property`;
   * `waveProperty`; or `skip`.
   */
  target: string;
  unit?: Unit | undefined;
  /** Tells the designer of a guess. */
  note?: string;
}

export type AnyColumn = Omit<Column<never>, 'write'>;

const keyed = (prefix: string, columns: readonly AnyColumn[]): [string, AnyColumn][] =>
  columns.map((column) => [prefix + column.key, column]);

export const FIELDS: Record<SheetKind, ReadonlyMap<string, AnyColumn>> = {
  waves: new Map([...keyed('wave.', WAVE_COLUMNS), ...keyed('group.', GROUP_COLUMNS)]),
  enemies: new Map(keyed('', ENEMY_COLUMNS)),
  towerTypes: new Map(keyed('', TOWER_COLUMNS)),
};

const PERIOD = /^(attack|fire|shot|shoot)?(cooldown|reload|reloadtime|interval|delay|period)$|^timebetweenshots$/;
const SPAWN_RATE = /^(spawn)?(rate|frequency)$|^(spawns|enemies)$/;
const HITS_AIR = /^((can)?(hits?|targets?|attacks?|shoots?)(air|flying|flyers|fliers)|antiair|air|aa)$/;
const GROUP_FACTOR = /^(hp|health|speed)(bonus|increase|boost)?$/;

export type Table = Pick<Sheet, 'headings' | 'rows' | 'source' | 'ofLevel'>;
type Claim = Match & { at: number; rank: number };

const ownNames = new Map<AnyColumn, string[]>();

function namesOf(column: AnyColumn): string[] {
  if (!ownNames.has(column)) ownNames.set(column, [bare(column.header), ...column.names]);
  return ownNames.get(column)!;
}

/** A name such as `Size` or `Type` has other meanings, so the cells must bear it out. */
function suits(column: AnyColumn, cells: string[]): boolean {
  if (cells.length === 0) return true;
  if (column.kind === 'number') return cells.some((cell) => isAmount(cell) || /^(∞|endless|infinite)$/i.test(cell));
  if (column.kind === 'flag') return cells.some((cell) => flagIn(cell) !== undefined);
  if (column.key === 'color') return cells.some((cell) => /^(#[\da-f]+|[a-z]+)$/i.test(cell));
  return column.kind !== 'list' || !cells.every((cell) => /^[\d.,]+$/.test(cell));
}

export function claimsOf(table: Table, kind: SheetKind, at: number): Claim[] {
  const { title, isOfWave } = table.headings[at]!;
  const { names, name: plain, unit } = readTitle(title);
  const cells = filledCells(table, at);
  const claims: Claim[] = [];
  for (const [target, column] of FIELDS[kind]) {
    const tried = isOfWave && target.startsWith('wave.') ? [...names, `wave${plain}`] : names;
    const rank = tried.map((name) => namesOf(column).indexOf(name)).find((index) => index >= 0);
    if (rank === undefined || ((rank > 0 || table.source === 'tree') && !suits(column, cells))) continue;
    // What stands on a wave is the wave's own first, and only then something that its groups share.
    const penalty = isOfWave && target.startsWith('group.') ? 100 : 0;
    claims.push({ at, target, rank: rank + penalty, unit: unitFor(column, unit) });
  }
  const other = OTHER_WAYS[kind](title, cells);
  return other ? [...claims, { at, rank: 50, ...other }] : claims;
}

/** Columns that give a field by another measure than its own. */
const OTHER_WAYS: Record<SheetKind, (title: string, cells: string[]) => (Match & { rank?: number }) | undefined> = {
  waves(title, cells) {
    const { name, unit } = readTitle(title);
    const [, figure, isBonus] = GROUP_FACTOR.exec(name) ?? [];
    if (figure && (unit === '%' || mostAre(cells, (cell) => /[%×x]/i.test(cell) && isAmount(cell))))
      return {
        target: figure === 'speed' ? 'group.speedFactor' : 'group.healthFactor',
        unit: isBonus ? '% more' : undefined,
      };
    if (SPAWN_RATE.test(name) && unit && mostAre(cells, isAmount)) {
      const interval = FIELDS.waves.get('group.interval')!;
      if (fits(interval, unit)) return { target: 'group.interval', unit: unitFor(interval, unit), rank: 0.5 };
    }
    const isList = /^(enemies|monsters|creeps|units|mobs|spawns|groups|composition)$/.test(name);
    return isList && !mostAre(cells, (cell) => /^\d+$/.test(cell)) ? { target: 'group.enemy', rank: 0.5 } : undefined;
  },
  enemies(title, cells) {
    const { name } = readTitle(title);
    if (!mostAre(cells, isAmount)) return undefined;
    const note = `${quote(title)} was read as the share of that damage which is taken off.`;
    if (resistedInTitle(title)) return { target: 'resistances', unit: '% less', note };
    // Each game has its own currency.
    return /(reward|bounty)$/.test(name) && !/^(xp|exp|score)/.test(name) ? { target: 'bounty' } : undefined;
  },
  towerTypes(title, cells) {
    const { name, unit } = readTitle(title);
    if (HITS_AIR.test(name) && mostAre(cells, (cell) => flagIn(cell) !== undefined))
      return { target: 'targets', unit: 'hits air' };
    if (PERIOD.test(name) && mostAre(cells, isAmount))
      return { target: 'rate', unit: unitFor(FIELDS.towerTypes.get('rate')!, unit ?? 's') };
    const isShare = unit === '%' || mostAre(cells, (cell) => cell.endsWith('%'));
    return /^slow(s|ing|down|amount)?$/.test(name) && isShare ? { target: 'slow.factor', unit: '% less' } : undefined;
  },
};

/** Whether a column's title, such as `Rats (count)`, names one of the level's enemy types. */
export function titlesEnemy(title: string, level: Level | undefined): boolean {
  return !!level && !!finderOf(level, 'enemy').findAnyNumber(enemyInTitle(title));
}
