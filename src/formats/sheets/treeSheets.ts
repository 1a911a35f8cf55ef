import { bare, meaningOf, withoutNumber } from '../homemade/words.ts';
import { listing } from '../message.ts';
import { positionFinder } from '../read/positions.ts';
import type { TreeNode } from '../read/tree.ts';
import { textCell } from './cellText.ts';
import type { SheetKind } from './columns.ts';
import { hasAxes, kindOf } from './recognise.ts';
import { checkSize, SHEET_LIMITS, type Heading, type Sheet } from './sheet.ts';
import { tablesIn } from './table.ts';
import { entryOf, isLeaf, waveOf, type Entry } from './treeRecords.ts';
import { INDEX_TITLE, kindNamed, WAVE_TITLE } from './words.ts';

/** Enough members to tell what a list is, so that a long path costs little. */
const SAMPLE = 20;

interface Line {
  number?: number;
  wave?: Entry | undefined;
  entry?: Entry | undefined;
}

/** Children that belong together: a list's members, repeated elements, or objects under their ids. */
function collectionsIn(node: TreeNode): { members: TreeNode[]; isKeyed: boolean }[] {
  const members = node.children.filter((child) => !isLeaf(child) || (child.kind === 'object' && !child.value));
  if (node.kind === 'list') return [{ members, isKeyed: false }];
  const byKey = new Map<string, TreeNode[]>();
  for (const member of members) {
    const key = withoutNumber(member.key).toLowerCase();
    if (!byKey.get(key)?.push(member)) byKey.set(key, [member]);
  }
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
function waveLines(members: TreeNode[], isSaid: boolean): Line[] | undefined {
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

function flatLines(members: TreeNode[], isKeyed: boolean): Line[] {
  return members.map((member) => {
    const entry = entryOf(member);
    const hasId = [...entry.cells.keys()].some((title) => bare(title) === 'id');
    if (isKeyed && !hasId) entry.cells = new Map([['id', textCell(member.key)], ...entry.cells]);
    return { entry };
  });
}

export interface TreeSheets {
  sheets: Sheet[];
  /** The objects that became rows, and so are no points. */
  taken: Set<TreeNode>;
}

/** Finds the lists of waves, enemies and tower types, wherever they are in a JSON or XML document. */
export function treeSheets(root: TreeNode, text: string, fileName: string): TreeSheets {
  const found: TreeSheets = { sheets: [], taken: new Set() };
  const positionAt = positionFinder(text);

  function tableOf(lines: Line[], isSample: boolean): Pick<Sheet, 'headings' | 'rows' | 'source'> {
    const headings: Heading[] = lines[0]?.number ? [{ title: 'Wave' }] : [];
    const places = new Map<string, number>();
    let size = 0;
    const rows = lines.map(({ number, wave, entry }, at) => {
      const cells = number ? [String(number)] : [];
      for (const [isOfWave, owner] of [
        [true, wave],
        [false, entry],
      ] as const)
        for (const [title, cell] of owner?.cells ?? []) {
          const key = `${isOfWave} ${title}`;
          if (isSample && headings.length >= SHEET_LIMITS.columns) break;
          if (!places.has(key)) places.set(key, headings.push({ title, ...(isOfWave && { isOfWave }) }) - 1);
          checkSize('columns', headings.length);
          cells[places.get(key)!] = cell;
        }
      if (!isSample) checkSize('cells', (size += cells.length));
      const position = isSample ? undefined : positionAt((entry ?? wave)!.node.offset);
      return { cells: Array.from(cells, (cell: string | undefined) => cell ?? ''), number: at + 1, position };
    });
    return { headings, rows, source: 'tree' };
  }

  function take(members: TreeNode[], isKeyed: boolean, name: string, hint: SheetKind | undefined): boolean {
    const sample = members.slice(0, SAMPLE);
    const mayBeWaves =
      !isKeyed || hint === 'waves' || sample.every(({ key }) => /\d/.test(key) && !/^(level|map)/i.test(key));
    const isNested =
      mayBeWaves && hint !== 'enemies' && hint !== 'towerTypes' && waveLines(sample, hint === 'waves') !== undefined;
    if (!isNested && sample.some(({ kind }) => kind === 'list')) return false;
    const glance = tableOf(flatLines(sample, isKeyed), true);
    const kind = isNested ? 'waves' : glance.headings.length > Number(isKeyed) ? kindOf(glance, hint) : undefined;
    // Enemies and towers with a place stand on the map, and are not types. Nor is a level a wave.
    const holdsWaves = sample.some(({ children }) =>
      children.some((child) => !isLeaf(child) && kindNamed(child.key) === 'waves'),
    );
    if (!kind || holdsWaves || (kind === 'waves' && !mayBeWaves) || (kind !== 'waves' && hint && hasAxes(glance)))
      return false;
    checkSize('rows', members.length);
    const lines = isNested ? waveLines(members, hint === 'waves')! : flatLines(members, isKeyed && kind !== 'waves');
    const nested = [
      ...new Set(lines.flatMap(({ wave, entry }) => [...(wave?.nested ?? []), ...(entry?.nested ?? [])])),
    ];
    const notes = nested.length > 0 ? [`Left out what is nested in ${listing([name])}: ${listing(nested)}.`] : [];
    found.sheets.push({ ...tableOf(lines, false), name, kind, mark: '.', notes });
    for (const member of members) found.taken.add(member);
    for (const { entry } of lines) if (entry) found.taken.add(entry.node);
    return true;
  }

  /** Rows as lists, under a list of titles. */
  function takeGrid({ kind, children }: TreeNode, name: string, hint: SheetKind | undefined): boolean {
    const isRow = (row: TreeNode): boolean =>
      row.kind === 'list' && row.children.length <= SHEET_LIMITS.columns && row.children.every(isLeaf);
    if (
      kind !== 'list' ||
      !children[0]?.children.some(({ value }) => typeof value === 'string') ||
      !children.every(isRow)
    )
      return false;
    const rows = children.map((row, at) => ({
      cells: row.children.map(({ value }) => String(value ?? '')),
      number: at + 1,
    }));
    const sheets = tablesIn({ name, source: 'tree', mark: '.', hint, rows }).filter((sheet) => sheet.kind);
    if (sheets.length > 0) for (const child of children) found.taken.add(child);
    return found.sheets.push(...sheets) > 0 && sheets.length > 0;
  }

  function visit(node: TreeNode, names: string[], outer: SheetKind | undefined): void {
    if (meaningOf(node.key) === 'path' && node !== root && !kindNamed(node.key.replace(/path|lane|route/gi, '')))
      return;
    const hint =
      kindNamed(node.key) ??
      (/^(|items?|data|list|rows?|entries)$/i.test(node.key) || node === root ? outer : undefined);
    const name = names.join(' › ') || fileName;
    if (found.sheets.length >= SHEET_LIMITS.worksheets || takeGrid(node, name, hint)) return;
    for (const { members, isKeyed } of collectionsIn(node)) {
      const own = isKeyed ? undefined : kindNamed(members[0]?.key ?? '');
      if (members.length > 0 && !found.taken.has(members[0]!))
        take(members, isKeyed, name, hint === 'waves' ? hint : (own ?? hint));
    }
    node.children.forEach((child, at) => {
      if (child.children.length > 0 && !found.taken.has(child))
        visit(child, [...names, child.key || String(at + 1)], hint);
    });
  }

  visit(root, [], kindNamed(fileName));
  return found;
}
