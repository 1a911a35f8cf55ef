import { numberIn } from '../../homemade/words.ts';
import { bare } from '../../import/vocabulary.ts';
import type { TreeNode } from '../../read/tree.ts';
import { membersCell, textCell } from '../cellText.ts';
import { GROUP_COLUMNS } from '../columns.ts';
import { isAmount, kindNamed } from '../words.ts';

// Objects and elements of JSON and XML, as the cells of rows.

export interface Entry {
  node: TreeNode;
  /** By title. */
  cells: Map<string, string>;
  /** The names of what is nested in it and fits no cell. */
  nested: string[];
  /** Its delay is the sum of the waits before it. */
  hasWaited?: boolean;
}

const namesOf = (key: string): Set<string> =>
  new Set([key, ...GROUP_COLUMNS.find((column) => column.key === key)!.names]);
const [ENEMY_NAMES, COUNT_NAMES] = [namesOf('enemy'), namesOf('count')];
const GROUP_LIST =
  /^(enem(y|ies)|monsters?|creeps?|mobs?|units?|spawns?|groups?|squads?|batch(es)?|entry|entries|composition)(list|groups?|types|counts)?$/;
const HOLDER = /^(stats|attributes|base|basestats|data|config|properties)$/;
const EFFECT = /^(heal|slow|burn|chain)$/;
const LIST = /^(resistances|resists|children|upgrades)$/;

export const isLeaf = ({ kind, children }: TreeNode): boolean => kind !== 'list' && children.length === 0;

const cellOf = ({ value }: TreeNode): string =>
  typeof value === 'string' ? textCell(value.trim()) : String(value ?? '');

/** `[255, 80, 80]` as a colour, and `{ "fire": 0.5 }` or `[{ "enemy": "bat", "count": 2 }]` as a list in a cell. */
function joined({ key, kind, children }: TreeNode): string | undefined {
  const values = children.map(({ value }) => value);
  if (
    /^colou?r$/i.test(key) &&
    values.length === 3 &&
    values.every((part) => Number.isInteger(part) && Number(part) >= 0 && Number(part) < 256)
  )
    return `#${values.map((part) => Number(part).toString(16).padStart(2, '0')).join('')}`;
  if (kind === 'list' && children.every(isLeaf))
    return membersCell(values.map((value) => ({ name: String(value) }))).replace(/"([\d.]+)"/g, '$1');
  if (!LIST.test(bare(key))) return undefined;
  const pairs = children.map((child) =>
    isLeaf(child) ? [child.key, child.value] : child.children.map(({ value }) => value),
  );
  if (
    !pairs.every(
      ([name, amount = 1, more]) => typeof name === 'string' && !Number.isNaN(Number(amount)) && more === undefined,
    )
  )
    return undefined;
  return membersCell(
    pairs.map(([name, amount]) => ({ name: String(name), ...(amount !== undefined && { amount: String(amount) }) })),
  );
}

export function entryOf(node: TreeNode, without: ReadonlySet<TreeNode> = new Set()): Entry {
  const entry: Entry = { node, cells: new Map(), nested: [] };
  const take = (child: TreeNode, prefix = ''): void => {
    if (without.has(child)) return;
    const [key, name] = [prefix + child.key, bare(child.key)];
    const cell = isLeaf(child) ? cellOf(child) : joined(child);
    if (cell !== undefined) entry.cells.set(key, cell);
    else if (prefix || child.kind === 'list' || !(EFFECT.test(name) || HOLDER.test(name))) entry.nested.push(key);
    else
      for (const part of child.children)
        take(part, name === 'properties' ? 'Property: ' : EFFECT.test(name) ? `${key} ` : '');
  };
  for (const child of node.children) take(child);
  return entry;
}

const has = ({ cells }: Entry, names: Set<string>): boolean =>
  [...cells.keys()].some((title) => names.has(bare(title)));
const made = (node: TreeNode, cells: [string, string][]): Entry => ({ node, cells: new Map(cells), nested: [] });

/** So that groups which are spelt differently still share their columns. */
function withPlainTitles(entry: Entry): Entry {
  const titles = new Map([...entry.cells.keys()].map((title) => [bare(title), title]));
  const plain = new Map(
    [ENEMY_NAMES, COUNT_NAMES].map((names) => {
      const likeliest = [...names].find((name) => titles.has(name));
      return [titles.get(likeliest ?? '?'), [...names][0]!];
    }),
  );
  return { ...entry, cells: new Map([...entry.cells].map(([title, cell]) => [plain.get(title) ?? title, cell])) };
}

/** A group in any of its spellings: `"bat"`, `"bat": 3`, `["bat", 3]`, `<bat count="3"/>` or an object of fields. */
function groupOf(node: TreeNode, isInGroupList: boolean): Entry | undefined {
  const isGeneric = node.key === '' || GROUP_LIST.test(bare(node.key)) || /^(item|string|element)$/i.test(node.key);
  if (isLeaf(node)) {
    const isCount = isAmount(cellOf(node));
    if (!isInGroupList || cellOf(node) === '' || isGeneric === isCount) return undefined;
    return made(
      node,
      isCount
        ? [
            ['enemy', textCell(node.key)],
            ['count', cellOf(node)],
          ]
        : [['enemy', cellOf(node)]],
    );
  }
  if (node.kind === 'list') {
    const nameAt = node.children.findIndex(({ value }) => typeof value === 'string');
    const countAt = node.children.findIndex(({ value }) => typeof value === 'number');
    const titleAt = (at: number): string => (at === nameAt ? 'enemy' : at === countAt ? 'count' : `value ${at + 1}`);
    const isTuple = isInGroupList && nameAt >= 0 && countAt >= 0 && node.children.every(isLeaf);
    return isTuple
      ? made(
          node,
          node.children.map((child, at) => [titleAt(at), cellOf(child)]),
        )
      : undefined;
  }
  const entry = entryOf(node);
  if (isAmount(cellOf(node)) && !has(entry, COUNT_NAMES)) entry.cells.set('count', cellOf(node));
  const [namesEnemy, hasCount] = [has(entry, ENEMY_NAMES), has(entry, COUNT_NAMES)];
  const own = ['name', 'id'].flatMap((name) => [...entry.cells.keys()].filter((title) => bare(title) === name))[0];
  if (namesEnemy) return hasCount || isInGroupList ? withPlainTitles(entry) : undefined;
  if (!hasCount) return undefined;
  const enemy =
    (isAmount(cellOf(node)) ? '' : cellOf(node)) || entry.cells.get(own ?? '') || (isGeneric ? '' : textCell(node.key));
  if (own && enemy === entry.cells.get(own)) entry.cells.delete(own);
  if (enemy) entry.cells.set('enemy', enemy);
  return withPlainTitles(entry);
}

/** `["bat", "bat", "imp"]` is two bats and then an imp. */
function inRuns(groups: Entry[]): Entry[] {
  if (!groups.every(({ node, cells }) => isLeaf(node) && cells.size === 1)) return groups;
  const runs: { first: Entry; count: number }[] = [];
  for (const group of groups) {
    if (runs.at(-1)?.first.cells.get('enemy') === group.cells.get('enemy')) runs.at(-1)!.count++;
    else runs.push({ first: group, count: 1 });
  }
  return runs.map(({ first, count }) => made(first.node, [...first.cells, ['count', String(count)]]));
}

const WAIT = /^(wait|pause|delay|sleep)$/i;

/** The figure of `<wait>4</wait>`, `<wait seconds="4"/>` or a list's member `{ "wait": 4 }`. */
function waitIn({ kind, key, value, children }: TreeNode): number | undefined {
  const [only, other] = children;
  const isWait = kind === 'object' && !other && WAIT.test(key || (only?.key ?? ''));
  return isWait ? numberIn(only?.value ?? value) : undefined;
}

/** Takes out the waits that follow a group. `delayed` gives a later group the sum of those before it. */
function withoutWaits(members: readonly TreeNode[]): { steps: TreeNode[]; delayed: (group: Entry) => Entry } {
  const waits = new Map<TreeNode, number>();
  const last = members.findLastIndex((member) => !isLeaf(member) && waitIn(member) === undefined);
  let [waited, hasBegun] = [0, false];
  members.forEach((member, at) => {
    const wait = hasBegun && at < last ? waitIn(member) : undefined;
    hasBegun ||= !isLeaf(member);
    if (wait === undefined) waits.set(member, waited);
    else waited += wait;
  });
  const delayed = (group: Entry): Entry => {
    const wait = waits.get(group.node);
    if (!wait) return group;
    const delay = String(wait + (numberIn(group.cells.get('delay')) ?? 0));
    return { ...group, cells: new Map([...group.cells, ['delay', delay]]), hasWaited: true };
  };
  return { steps: [...waits.keys()], delayed };
}

/** A wave's own cells, and the groups that are nested in it. */
export function waveOf(node: TreeNode, isSaid: boolean): { wave: Entry; groups: Entry[] } {
  const allOf = (members: readonly TreeNode[], isNamed: boolean): Entry[] | undefined => {
    const { steps, delayed } = withoutWaits(members);
    const groups = steps.map((member) => groupOf(member, isNamed));
    return groups.every((group) => group !== undefined) ? inRuns(groups).map(delayed) : undefined;
  };
  if (node.kind === 'list') {
    // Unless a name says that it is a wave, a plain list may as well be a row of a grid.
    const groups = node.children.some(isLeaf) && !isSaid ? [] : (allOf(node.children, true) ?? allOf([node], true));
    return { wave: made(node, []), groups: groups ?? [] };
  }
  const named = node.children.filter((child) => isLeaf(child) && GROUP_LIST.test(bare(child.key)));
  const repeated = named.length > 1 && named.every(({ key }) => key === named[0]!.key) ? allOf(named, true) : undefined;
  if (repeated) return { wave: entryOf(node, new Set(named)), groups: repeated };
  const taken = new Set<TreeNode>();
  const { steps, delayed } = withoutWaits(node.children);
  const groups = steps.flatMap((child) => {
    if (isLeaf(child) || kindNamed(child.key) === 'waves') return [];
    const isNamed = GROUP_LIST.test(bare(child.key));
    const single = child.kind === 'object' ? groupOf(child, isNamed) : undefined;
    const isList =
      !single || (single.cells.size === 0 && single.nested.length > 0) || child.children.every((part) => !isLeaf(part));
    const found = (isList ? allOf(child.children, isNamed) : undefined) ?? (single && [single]);
    if (found && (found.length > 0 || isNamed)) taken.add(child);
    return found ?? [];
  });
  return { wave: entryOf(groups.length > 0 ? { ...node, children: steps } : node, taken), groups: groups.map(delayed) };
}
