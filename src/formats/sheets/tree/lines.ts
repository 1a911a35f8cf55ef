import { groupsByKey } from '../../collections.ts';
import { bare, withoutNumber } from '../../import/vocabulary.ts';
import type { TreeNode } from '../../read/tree.ts';
import { textCell } from '../cellText.ts';
import { entryOf, isLeaf, waveOf, type Entry } from './records.ts';
import { INDEX_TITLE, kindNamed, WAVE_TITLE } from '../words.ts';

/** What becomes one row: an entry and, for a group, its wave and the number of that. */
export interface Line {
  number?: number;
  wave?: Entry | undefined;
  entry?: Entry | undefined;
}

/** Children that belong together: a list's members, repeated elements, or objects under their ids. */
export function collectionsIn(node: TreeNode): { members: TreeNode[]; isKeyed: boolean }[] {
  const members = node.children.filter((child) => !isLeaf(child) || (child.kind === 'object' && !child.value));
  if (node.kind === 'list') return [{ members, isKeyed: false }];
  const byKey = groupsByKey(members, ({ key }) => withoutNumber(key).toLowerCase());
  const isSeries = ([key, { length }]: [string, TreeNode[]]): boolean =>
    !/^(level|map|stage|world)$/.test(key) && (length > 1 || key === '' || (!key.endsWith('s') && !!kindNamed(key)));
  const series = [...byKey]
    .filter(isSeries)
    .map(([, list]) => ({ members: list, isKeyed: new Set(list.map(({ key }) => key)).size > 1 }));
  const isMap =
    members.every(({ kind }) => kind === 'object') && new Set(members.map(({ key }) => key)).size === members.length;
  return isMap && byKey.size > 1
    ? [{ members, isKeyed: true }, ...series]
    : isMap && series.length === 0
      ? [{ members, isKeyed: true }]
      : series;
}

/** A row for each group, with its wave's number, and the wave's own cells in the first. */
export function waveLines(members: TreeNode[], isSaid: boolean): Line[] | undefined {
  const waves = members.map((member) => waveOf(member, isSaid));
  if (waves.every(({ groups }) => groups.length === 0)) return undefined;
  return waves.flatMap(({ wave, groups }, at): Line[] => {
    for (const [title, cell] of wave.cells)
      if (/^\d+$/.test(cell) && (WAVE_TITLE.test(bare(title)) || INDEX_TITLE.test(bare(title))))
        wave.cells.delete(title);
    if (groups.length > 0) return groups.map((entry) => ({ number: at + 1, wave, entry }));
    // Among waves that list their groups, one may be a group itself.
    const isGroup = waveOf({ ...wave.node, kind: 'list', children: [wave.node] }, false).groups.length > 0;
    return [{ number: at + 1, ...(isGroup ? { entry: wave } : { wave }) }];
  });
}

export function flatLines(members: TreeNode[], isKeyed: boolean): Line[] {
  return members.map((member) => {
    const entry = entryOf(member);
    const hasId = [...entry.cells.keys()].some((title) => bare(title) === 'id');
    if (isKeyed && !hasId) entry.cells = new Map([['id', textCell(member.key)], ...entry.cells]);
    return { entry };
  });
}
