import type { Level } from '../../level/schema.ts';
import { axisPlaces } from '../homemade/words.ts';
import { bare } from '../import/vocabulary.ts';
import { titlesEnemy, type Table } from './claims.ts';
import type { SheetKind } from './columns.ts';
import { matchTitles, waveColumn } from './matching.ts';
import { finderOf } from './references.ts';
import { filledCells, mostAre, type Sheet } from './sheet.ts';
import { isAmount, propertyInTitle } from './words.ts';

const FIGURES = {
  enemies: ['health', 'speed', 'bounty', 'livesCost', 'armour', 'flying'],
  towerTypes: ['range', 'damage', 'rate', 'cost', 'splash', 'targeting'],
};

/** A plural such as `Rats`, which no axis is called. */
const HERD =
  /^(?!(.*(axis|pos|met(er|re)s|coords)|cols|columns|rows|cells|tiles|pixels|units|degrees|across)$)\p{L}{3,}s$/u;

export function hasAxes({ headings }: Pick<Table, 'headings'>): boolean {
  const { x, y, z } = axisPlaces(headings.map(({ title }) => title));
  return x >= 0 && (y >= 0 || z >= 0);
}

/** A line of code has commas too. */
function isCode({ headings, rows }: Table): boolean {
  if (/^(\/[/*]|# |--)/.test(headings[0]?.title ?? '') && /[([{]/.test(rows[0]?.cells.join('') ?? '')) return true;
  const isUnbalanced = (title: string): boolean => title.split(/[([]/).length !== title.split(/[)\]]/).length;
  return headings.some(
    ({ title }) => !propertyInTitle(title) && (/[{}]|\w\s?=\s?[[\w]/.test(title) || isUnbalanced(title)),
  );
}

function targetsAs(table: Table, kind: SheetKind): string[] {
  return matchTitles(table, kind).map(({ target }) => target);
}

/** The roster that more of the figures belong to, and how many do. */
function likelierRoster(
  table: Table,
  hint: SheetKind | undefined,
): { kind: SheetKind; figures: number; isNamed: boolean } {
  const first = bare(table.headings.find(({ title }) => title)?.title ?? '');
  const [enemies, towers] = (['enemies', 'towerTypes'] as const).map((kind) => {
    const targets = targetsAs(table, kind);
    const isSaid = hint === kind || (kind === 'enemies' ? /^(enemy|monster|creep)/ : /^(tower|turret)/).test(first);
    const figures = FIGURES[kind].filter((key) => targets.includes(key)).length;
    const isNamed = targets.includes('name') || targets.includes('id');
    return { kind, figures: figures + (figures > 0 && isSaid ? 1.5 : 0), isNamed };
  });
  // Alone, "Damage" is a tower's.
  const isOfTowers =
    towers!.figures > enemies!.figures ||
    (towers!.figures === 1 && enemies!.figures === 1 && !targetsAs(table, 'enemies').includes('bounty'));
  return isOfTowers ? towers! : enemies!;
}

/** What a table holds, by its columns. A `hint` from its name tips the scale. Points are none of the three. */
export function kindOf(table: Table, hint?: SheetKind): SheetKind | undefined {
  if (isCode(table)) return undefined;
  const targets = targetsAs(table, 'waves');
  const wave = waveColumn(table);
  const [enemyAt, countAt] = [targets.indexOf('group.enemy'), targets.indexOf('group.count')];
  const namesEnemy = enemyAt >= 0 && !/^(type|kind|name|prefab)$/.test(bare(table.headings[enemyAt]!.title));
  const hasWave = wave.at >= 0 && wave.by === 'wave';
  const roster = likelierRoster(table, hint);
  const isRoster = roster.figures >= 2;
  // In a roster, these are an enemy's size and its place in the list.
  const isVague = isRoster && /^(size|number|num|n)$/.test(bare(table.headings[countAt]?.title ?? ''));
  const hasCount = countAt >= 0 && !isVague && mostAre(filledCells(table, countAt), isAmount);
  if (hasAxes(table)) {
    if ([hasWave || hint === 'waves', namesEnemy, hasCount].filter(Boolean).length > 1) return 'waves';
    return roster.isNamed && roster.figures >= 3 ? roster.kind : undefined;
  }
  const leads = targets.findIndex((target) => target !== 'skip') === wave.at;
  const isTitled = hasWave && !/^(name|id)$/.test(bare(table.headings[wave.at]!.title));
  if (hasWave && ((leads && isTitled) || hasCount || !isRoster)) return 'waves';
  if (hasCount && enemyAt >= 0 && (!isRoster || hint !== roster.kind)) return 'waves';
  if (isRoster && (hint !== 'waves' || (roster.isNamed && !hasCount))) return roster.kind;
  const isTimed = targets.includes('group.interval') || targets.includes('wave.delay');
  if (hint === 'waves' || (isTimed && (hasCount || namesEnemy || targets.includes('counts')))) return 'waves';
  if (table.source === 'tree') return undefined;
  const herds = table.headings.filter(({ title }, at) => targets[at] === 'counts' && HERD.test(bare(title)));
  if (herds.length > 1) return 'waves';
  if (wave.at >= 0 && (wave.by === 'stage' || hasCount || namesEnemy)) return 'waves';
  // Two more columns of numbers may be a point's.
  const others = targetsAs(table, roster.kind).filter(
    (target, at) => target === 'property' && mostAre(filledCells(table, at), isAmount),
  );
  return roster.isNamed && roster.figures >= 1 && others.length < 2 ? roster.kind : undefined;
}

/** The same, where a level can settle a doubt: its enemies or tower types name the rows, or its enemies the columns. */
export function kindIn(level: Level, sheet: Sheet): SheetKind | undefined {
  if (sheet.kind === 'waves' || hasAxes(sheet)) return sheet.kind;
  const names = filledCells(
    sheet,
    sheet.headings.findIndex(({ title }) => title),
  );
  const [enemies, towers] = (['enemy', 'towerType'] as const).map((referent) =>
    mostAre(names, (name) => !!finderOf(level, referent).find(name)),
  );
  if (enemies !== towers && (!sheet.kind || likelierRoster(sheet, undefined).figures < 2))
    return enemies ? 'enemies' : 'towerTypes';
  const countsEnemies = sheet.headings.some(({ title }) => titlesEnemy(title, level));
  return sheet.kind ?? (countsEnemies ? 'waves' : undefined);
}
