import { pointOf } from '../../homemade/tree/points.ts';
import { meaningOf } from '../../homemade/words.ts';
import { listing } from '../../message.ts';
import { positionFinder } from '../../read/positions.ts';
import type { TreeNode } from '../../read/tree.ts';
import type { SheetKind } from '../columns.ts';
import { kindOf } from '../recognise.ts';
import { checkSize, SHEET_LIMITS, type Heading, type Sheet } from '../sheet.ts';
import { tablesIn } from '../table.ts';
import { collectionsIn, flatLines, waveLines, type Line } from './lines.ts';
import { isLeaf } from './records.ts';
import { kindNamed } from '../words.ts';

/** Enough members to tell what a list is, so that a long path costs little. */
const SAMPLE = 20;
/** Such a name leaves it to the name above to say what a list holds. */
const PLAIN_KEY = /^(|items?|data|list|rows?|entries|records|types|definitions)$/i;
const WAVE_SIGN = /wave|enem|monster|creep|spawn|squad/i;

const holdsWaves = ({ children }: TreeNode): boolean =>
  children.some((child) => !isLeaf(child) && kindNamed(child.key) === 'waves');

export interface TreeSheets {
  sheets: Sheet[];
  /** The objects that became rows, and so are no points. */
  taken: Set<TreeNode>;
}

/** Finds the lists of waves, enemies and tower types, wherever they are in a JSON or XML document. */
export function treeSheets(root: TreeNode, text: string, fileName: string): TreeSheets {
  const found: TreeSheets = { sheets: [], taken: new Set() };
  const positionAt = positionFinder(text);
  const isWrapper = root.kind === 'object' && root.children.filter((child) => !isLeaf(child)).length === 1;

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

  /** `isMain` for the list that the file is, whose columns alone may say what it holds. */
  function kindOfList(
    sample: TreeNode[],
    isKeyed: boolean,
    hint: SheetKind | undefined,
    isMain: boolean,
  ): SheetKind | 'nested' | undefined {
    if (sample.some(holdsWaves)) return undefined;
    const isNumbered = ({ key }: TreeNode): boolean => /\d/.test(key) && !/^(level|map)/i.test(key);
    // A level's trees and coins have a type and an amount too.
    const isMeant = isMain || sample.some(({ children }) => children.some(({ key }) => WAVE_SIGN.test(key)));
    const mayBeWaves = hint === 'waves' || ((!isKeyed || sample.every(isNumbered)) && (isMeant || hint === 'enemies'));
    if (mayBeWaves && (!hint || hint === 'waves') && waveLines(sample, hint === 'waves')) return 'nested';
    if (!(hint ?? (isMain || mayBeWaves)) || sample.some(({ kind }) => kind === 'list')) return undefined;
    const glance = tableOf(flatLines(sample, isKeyed), true);
    const kind = glance.headings.length > Number(isKeyed) ? kindOf(glance, hint) : undefined;
    if (kind === 'waves') return mayBeWaves ? kind : undefined;
    // Enemies and towers with a place stand on the map, and are not types.
    return (hint ?? isMain) && !sample.every(pointOf) ? kind : undefined;
  }

  function take(members: TreeNode[], lines: Line[], name: string, kind: SheetKind): void {
    const nested = new Set(lines.flatMap(({ wave, entry }) => [...(wave?.nested ?? []), ...(entry?.nested ?? [])]));
    const notes = nested.size > 0 ? [`Left out what is nested in the table: ${listing([...nested])}.`] : [];
    if (lines.some(({ entry }) => entry?.hasWaited))
      notes.push(
        "A wait between groups delays those after it. It counts from the wave's start, not from the last spawn.",
      );
    found.sheets.push({ ...tableOf(lines, false), name, kind, mark: '.', notes });
    for (const member of members) found.taken.add(member);
    for (const { entry } of lines) if (entry) found.taken.add(entry.node);
  }

  /** Rows as lists under a list of titles, or one count for each wave. */
  function plainSheets({ kind, children }: TreeNode, name: string, hint: SheetKind | undefined): Sheet[] {
    if (kind !== 'list' || children.length === 0) return [];
    const rowsOf = (cellsOf: (node: TreeNode) => readonly TreeNode[]): Sheet['rows'] => {
      checkSize('rows', children.length);
      return children.map((row, at) => ({
        cells: cellsOf(row).map(({ value }) => String(value ?? '')),
        number: at + 1,
      }));
    };
    const common = { name, source: 'tree', mark: '.' } as const;
    if (hint === 'waves' && children.every(({ value }) => Number.isInteger(value)))
      return [{ ...common, kind: hint, headings: [{ title: 'Count' }], rows: rowsOf((count) => [count]), notes: [] }];
    const isRow = (row: TreeNode): boolean =>
      row.kind === 'list' && row.children.length <= SHEET_LIMITS.columns && row.children.every(isLeaf);
    const isTitle = ({ value }: TreeNode): boolean => typeof value === 'string' && /\p{L}{2}/u.test(value);
    if (!children[0]!.children.every(isTitle) || !children.every(isRow)) return [];
    return tablesIn({ ...common, hint, rows: rowsOf((row) => row.children) }).filter((sheet) => sheet.kind);
  }

  function visit(node: TreeNode, names: string[], outer: SheetKind | undefined, isMain: boolean): void {
    if (found.sheets.length >= SHEET_LIMITS.worksheets) return;
    const isPlain = node === root || PLAIN_KEY.test(node.key);
    const hint = kindNamed(node.key) ?? (isPlain ? outer : undefined);
    const name = names.join(' › ') || fileName;
    const plain = plainSheets(node, name, hint);
    if (plain.length > 0) for (const child of node.children) found.taken.add(child);
    found.sheets.push(...plain);
    if (plain.length > 0 || node.children.every(isLeaf)) return;
    for (const { members, isKeyed } of collectionsIn(node)) {
      if (members.length === 0 || found.taken.has(members[0]!)) continue;
      const said = hint === 'waves' || isKeyed ? hint : (kindNamed(members[0]!.key) ?? hint);
      const kind = kindOfList(members.slice(0, SAMPLE), isKeyed, said, isMain);
      if (kind) checkSize('rows', members.length);
      if (kind === 'nested') take(members, waveLines(members, said === 'waves')!, name, 'waves');
      else if (kind) take(members, flatLines(members, isKeyed && kind !== 'waves'), name, kind);
    }
    node.children.forEach((child, at) => {
      const mayHoldTable = child.children.some((part) => !isLeaf(part)) || (child.kind === 'list' && child.key !== '');
      if (mayHoldTable && !found.taken.has(child))
        visit(
          child,
          [...names, child.key || String(at + 1)],
          hint,
          node === root && isWrapper && meaningOf(child.key) !== 'path',
        );
    });
  }

  visit(root, [], kindNamed(fileName), true);
  return found;
}
