import { sameData } from '../../level/sameData.ts';
import type { Group, Level, Properties, Wave } from '../../level/schema.ts';
import { counted, nameOf, quote } from '../../level/wording.ts';
import { ENEMY_COLUMNS, GROUP_COLUMNS, propertyColumns, TOWER_COLUMNS, WAVE_COLUMNS } from './columns.ts';
import type { Column, SheetKind } from './columns.ts';
import { referenceTo } from './references.ts';
import { SHEET_NOUNS } from './sheet.ts';

interface Difference {
  label: string;
  from: string;
  to: string;
}

export interface Change {
  kind: SheetKind;
  type: 'added' | 'changed' | 'removed';
  name: string;
  /** What an item that comes or goes is like. */
  summary: string;
  differences: Difference[];
}

type Item = { id: string; properties?: Properties | undefined };
type Levels = [before: Level, after: Level];

function differences<One extends Item>(
  columns: readonly Column<One>[],
  old: One,
  now: One,
  [before, after]: Levels,
): Difference[] {
  return [...columns, ...propertyColumns([old, now])].flatMap(({ key, header, read, kind }) => {
    // A reference that is the same may yet read otherwise, as what it names was renamed.
    const isSame = ['reference', 'list'].includes(kind) && sameData(old[key as keyof One], now[key as keyof One]);
    const [from, to] = [read(old, { level: before }), read(now, { level: after })];
    return isSame || from === to ? [] : { label: kind === 'property' ? `Property ${quote(header)}` : header, from, to };
  });
}

const MOST_GROUPS = 8;
const IN_GROUPS_TEXT = ['enemy', 'count', 'endless', 'healthFactor', 'speedFactor'];

function factorsText({ healthFactor, speedFactor }: Group): string {
  const factors = Object.entries({ health: healthFactor, speed: speedFactor }).filter(([, factor]) => factor !== 1);
  return factors.length > 0 ? ` (${factors.map(([name, factor]) => `${name} ×${factor}`).join(', ')})` : '';
}

function groupsText({ groups }: Wave, level: Level, details = factorsText): string {
  const text = (group: Group): string =>
    `${group.endless ? '∞' : group.count} × ${referenceTo(group.enemy, level, 'enemy') || 'no enemy'}${details(group)}`;
  const more = groups.length > MOST_GROUPS ? ` and ${groups.length - MOST_GROUPS} more` : '';
  return groups.slice(0, MOST_GROUPS).map(text).join(', ') + more || 'no groups';
}

function waveDifferences(old: Wave, now: Wave, levels: Levels): Difference[] {
  const isAlike = groupsText(old, levels[0], () => '') === groupsText(now, levels[1], () => '');
  const oldGroups = new Map(old.groups.map((group) => [group.id, group]));
  const columns = GROUP_COLUMNS.filter(({ key }) => isAlike || !IN_GROUPS_TEXT.includes(key));
  const within = now.groups.flatMap((group) => {
    const was = oldGroups.get(group.id);
    const whose = now.groups.length > 1 ? ` of ${referenceTo(group.enemy, levels[1], 'enemy')}` : '';
    const isSameGroup = was && (isAlike || was.enemy === group.enemy);
    return isSameGroup
      ? differences(columns, was, group, levels).map((one) => ({ ...one, label: one.label + whose }))
      : [];
  });
  return [
    ...(isAlike ? [] : [{ label: 'Groups', from: groupsText(old, levels[0]), to: groupsText(now, levels[1]) }]),
    ...differences(WAVE_COLUMNS, old, now, levels),
    ...within,
  ];
}

interface Describer<One> {
  name: (item: One, index: number) => string;
  summary: (item: One, level: Level) => string;
  differences: (old: One, now: One, levels: Levels) => Difference[];
}

function changesOf<One extends Item>(kind: SheetKind, levels: Levels, describe: Describer<One>): Change[] {
  const [before, after] = levels.map((level) => level[kind] as unknown as One[]) as [One[], One[]];
  const olds = new Map(before.map((item, index) => [item.id, { item, index }]));
  const kept = new Set(after.map(({ id }) => id));
  const order = before.filter(({ id }) => kept.has(id));
  let rank = 0;
  const present = after.flatMap((item, index): Change | [] => {
    const [old, name] = [olds.get(item.id), describe.name(item, index)];
    if (!old) return { kind, type: 'added', name, summary: describe.summary(item, levels[1]), differences: [] };
    const moved =
      order[rank++] === old.item ? [] : [{ label: 'Place', from: String(old.index + 1), to: String(index + 1) }];
    if (moved.length === 0 && sameData(old.item, item)) return [];
    return {
      kind,
      type: 'changed',
      name,
      summary: '',
      differences: [...moved, ...describe.differences(old.item, item, levels)],
    };
  });
  const removed = before.flatMap((item, index): Change | [] =>
    kept.has(item.id)
      ? []
      : {
          kind,
          type: 'removed',
          name: describe.name(item, index),
          summary: describe.summary(item, levels[0]),
          differences: [],
        },
  );
  return [...present, ...removed];
}

function roster<One extends Item & { name: string }>(columns: readonly Column<One>[]): Describer<One> {
  const traitOf = ({ key, header, kind, isBasic, read }: Column<One>, item: One, level: Level): string | [] => {
    const value = item[key as keyof One];
    if (value === true) return header.toLowerCase();
    return kind === 'number' && (isBasic || value) ? `${header.toLowerCase()} ${read(item, { level })}` : [];
  };
  return {
    name: nameOf,
    summary: (item, level) => columns.flatMap((column) => traitOf(column, item, level)).join(', '),
    differences: (old, now, levels) => differences(columns, old, now, levels),
  };
}

/** What differs in the waves, enemies and tower types of two levels. */
export function changesBetween(...levels: Levels): Change[] {
  const name = (wave: Wave, index: number): string => wave.name || `Wave ${index + 1}`;
  return [
    ...changesOf('waves', levels, { name, summary: groupsText, differences: waveDifferences }),
    ...changesOf('enemies', levels, roster(ENEMY_COLUMNS)),
    ...changesOf('towerTypes', levels, roster(TOWER_COLUMNS)),
  ];
}

/** As in `2 waves added, 1 wave changed and 1 enemy added.` */
export function changesText(changes: readonly Change[]): string {
  const parts = Object.entries(SHEET_NOUNS).flatMap(([kind, nouns]) =>
    ['added', 'changed', 'removed'].flatMap((type) => {
      const { length } = changes.filter((change) => change.kind === kind && change.type === type);
      return length > 0 ? `${counted(length, ...nouns)} ${type}` : [];
    }),
  );
  return parts.length > 0 ? `${new Intl.ListFormat('en-GB').format(parts)}.` : 'Nothing changes.';
}
