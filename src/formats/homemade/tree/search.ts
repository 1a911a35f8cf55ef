import { LIMITS } from '../../../level/limits.ts';
import { quote } from '../../message.ts';
import { Refusal, type Report } from '../../read/report.ts';
import type { TreeNode } from '../../read/tree.ts';
import { treeSheets } from '../../sheets/treeSheets.ts';
import { WAVE_TITLE } from '../../sheets/words.ts';
import { checkPointCount, type Findings, type RawPoint, type Single } from '../findings.ts';
import { gridsInNode } from './grids.ts';
import { exportedRoutes, undoRoutesExport } from './routesExport.ts';
import { fieldOf, statedIn, yUpIn } from '../stated.ts';
import { pointOf, pointsInRun, pointsInText } from './points.ts';
import { axisOf, bare, levelOf, meaningOf, numberIn, withoutNumber, type Meaning } from '../words.ts';

/** Names that say only "here are the points", so the object around them names the list. */
const CONTAINER = /^(points?|waypoints?|nodes?|coords|coordinates|positions|vertices|path|items?|asset|data|)$/;
const END = /^(start|spawn|end|exit|goal|finish)(point|pos|position)?$/;

interface Place {
  node: TreeNode;
  parent?: Place;
  meaning: Meaning;
  level: string | undefined;
}

/** Finds every list of points and every grid and every sheet, wherever it is in a JSON or XML document. */
export function searchTree(root: TreeNode, report: Report, text: string, name: string): Findings {
  const routes = exportedRoutes(root);
  const { sheets, taken: rows } = routes ? { sheets: [], taken: new Set() } : treeSheets(root, text, name);
  const singles: Single[] = [];
  const found: Findings = { lists: [], grids: [], singles, stated: statedIn(root), sheets };
  const isXna = bare(root.key) === 'xnacontent';
  let pointCount = 0;

  function addList(place: Place, points: RawPoint[], memberKey = '', fault?: Refusal): void {
    const { node, parent } = place;
    checkPointCount((pointCount += points.length), node.offset);
    const owners = parent && CONTAINER.test(bare(node.key)) && node.key !== '' ? [node, parent.node] : [node];
    const field = (names: RegExp): string | undefined =>
      owners
        .map((owner) => fieldOf(owner, names)?.value)
        .find((value) => value !== undefined && value !== null)
        ?.toString();
    const line: TreeNode[] = [];
    for (let at: Place | undefined = place; at; at = at.parent) line.push(at.node);
    const keys = line.flatMap(({ key }) => key.slice(0, 60) || []);
    if (found.lists.length === 0 && place.meaning === 'path') found.stated.yUp ??= yUpIn(line);
    const keyName = (owners.length > 1 && parent?.parent && parent.node.key) || keys[0];
    const memberMeaning = meaningOf(memberKey);
    found.lists.push({
      name: (memberMeaning === 'other' ? memberKey : (field(/^(name|label|title)$/) ?? field(/^id$/) ?? keyName)) ?? '',
      origin: keys.length > 0 ? `points in ${keys.toReversed().join(' › ')}` : 'list of points',
      offset: node.offset,
      meaning: memberMeaning === 'unknown' ? place.meaning : memberMeaning,
      level: place.level,
      points,
      closed: /^(true|1)$/i.test(field(/^(is)?(closed|loop|looped)$/) ?? ''),
      fault,
    });
  }

  function visit(node: TreeNode, parent?: Place, index = 0): void {
    if (isBareWaves(node) && !rows.has(node.children[0]!))
      return report.warn(
        node.offset,
        () =>
          `Left out ${quote(node.key)}: nothing says what its numbers are. Give it a first row such as ["grunt", "bat"].`,
      );
    // The root's name, such as TowerDefenseMap, says nothing against what it holds.
    const meaning = meaningOf(node.key, parent?.meaning);
    const title = (): string | undefined => fieldOf(node, /^(name|title)$/)?.value?.toString();
    const level = parent && (parent.level ?? levelOf(node.key, parent.node.key, index, title));
    const place: Place = { node, parent, level, meaning: !parent && meaning === 'other' ? 'unknown' : meaning };
    const isSheet = node.children.some((child) => rows.has(child));
    const grids = isSheet ? [] : gridsInNode(node, parent?.node, place.meaning, found.stated);
    for (const grid of grids) found.grids.push({ ...grid, level });
    if (grids.some(({ misfit }) => !misfit)) return;
    const run = runOfPoints(place, isXna);
    if (run) return addList(place, run);

    const taken = new Set<TreeNode>();
    for (const [key, members] of groupsOf(node, place.meaning)) {
      if (rows.has(members[0]!)) continue;
      const points = members.map(pointOf);
      const good = points.filter((point) => point !== undefined);
      const broken = members.find((_, index) => !points[index]);
      const isList = good.length > 1 || (good.length === 1 && broken && place.meaning === 'path');
      if (isList && !members.some(holdsList)) {
        addList(place, good, key, broken && notAPoint(broken));
        for (const member of members) taken.add(member);
      } else if (good.length === 1 && members.length === 1 && (END.test(bare(key)) || place.meaning === 'path')) {
        singles.push({ ...good[0]!, name: key, offset: members[0]!.offset });
      }
    }
    node.children.forEach((child, at) => taken.has(child) || visit(child, place, at));
  }

  visit(routes ?? root);
  return routes ? undoRoutesExport(root, found, report) : found;
}

/** Rows of numbers that are called waves are neither points nor a grid. */
function isBareWaves({ key, children }: TreeNode): boolean {
  const isRow = (row: TreeNode): boolean =>
    row.kind === 'list' && row.children.every(({ value }) => typeof value === 'number');
  return children.length > 0 && WAVE_TITLE.test(bare(key)) && children.every(isRow);
}

/** A path may have an x and y of its own beside its points. */
function holdsList(node: TreeNode): boolean {
  const points = node.children.filter(({ children }) => children.length > 1);
  return points.some(
    ({ children }) => children.filter((child) => child.children.length > 1 && pointOf(child)).length > 1,
  );
}

/** Children that belong together: a list's members, repeated elements, or numbered fields. */
function groupsOf(node: TreeNode, meaning: Meaning): Map<string, TreeNode[]> {
  const groups = new Map<string, TreeNode[]>();
  const keyOf = ({ key }: TreeNode): string => withoutNumber(key).toLowerCase();
  const main =
    meaning === 'path' &&
    node.children.find((child) => !END.test(keyOf(child)) && child.kind === 'object' && pointOf(child));
  for (const child of node.children) {
    const key = main && END.test(keyOf(child)) && child.kind === 'object' ? keyOf(main) : keyOf(child);
    const group = groups.get(key);
    if (group) group.push(child);
    else groups.set(key, [child]);
  }
  return groups;
}

function notAPoint(node: TreeNode): Refusal {
  const numbers = node.kind === 'list' ? node.children : node.children.filter(({ key }) => axisOf(key));
  const bad = node.children.length === 0 ? node : numbers.find(({ value }) => numberIn(value) === undefined);
  const cause = bad
    ? `${quote(String(bad.value))} cannot be read as ${bad === node ? 'x and y' : 'a number'}`
    : 'it needs one x and one y';
  return new Refusal(`This member of a list of points is not a point: ${cause}.`, (bad ?? node).offset);
}

function runOfPoints({ node, meaning }: Place, isXna: boolean): RawPoint[] | undefined {
  const named = meaning === 'path' || (node.key !== '' && CONTAINER.test(bare(node.key)));
  if (node.kind === 'list') {
    return named && node.key !== ''
      ? pointsInRun(
          node.children.map(({ value }) => numberIn(value)),
          2,
        )
      : undefined;
  }
  if (typeof node.value !== 'string' || node.value === '') return undefined;
  const type = String(fieldOf(node, /^type$/)?.value ?? '');
  const pairs = pointsInText(node.value, node.offset);
  if (pairs || !(named || /Vector|Point/.test(type) || (isXna && meaning === 'unknown'))) return pairs;
  const numbers = node.value.split(/[\s,]+/, 3 * LIMITS.waypoints + 6).map(numberIn);
  return pointsInRun(numbers, type.includes('Vector3') ? 3 : 2);
}
