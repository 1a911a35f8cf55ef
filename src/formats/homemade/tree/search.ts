import { LIMITS } from '../../../level/limits.ts';
import { groupsByKey } from '../../collections.ts';
import { bare, withoutNumber } from '../../import/vocabulary.ts';
import { quote } from '../../message.ts';
import { Refusal, type Report } from '../../read/report.ts';
import type { TreeNode } from '../../read/tree.ts';
import { treeSheets } from '../../sheets/tree/search.ts';
import { WAVE_TITLE } from '../../sheets/words.ts';
import { checkPointCount, type Findings, type RawPoint, type Single } from '../findings.ts';
import { gridsInNode } from '../grid/inNode.ts';
import { isReadable, type RawGrid } from '../grid/rows.ts';
import { linksOn } from '../pointOrder.ts';
import { describeList, ancestryOf, placeOf, type Place } from './place.ts';
import { exportedRoutes, undoRoutesExport } from './routesExport.ts';
import { fieldOf, statedBy, statedIn, yUpIn, type Stated } from '../stated.ts';
import { pointOf, pointsInRun, pointsInText } from './points.ts';
import { axisOf, endNamed, isContainer, numberIn, type Meaning } from '../words.ts';

/** Enough to see that a run of pairs or triples is past the limit. */
const MOST_NUMBERS = 3 * LIMITS.waypoints + 6;
const SHORTEST_RUN = 6;
const BARE_WAVES = 'nothing says what its numbers are. Give it a first row such as ["grunt", "bat"].';

/** Finds every list of points and every grid and every sheet, wherever it is in a JSON or XML document. */
export function searchTree(root: TreeNode, report: Report, text: string, name: string): Findings {
  const routes = exportedRoutes(root);
  const { sheets, taken: rows } = routes ? { sheets: [], taken: new Set() } : treeSheets(root, text, name);
  const singles: Single[] = [];
  const found: Findings = { lists: [], grids: [], singles, stated: statedIn(root), sheets };
  const isXna = bare(root.key) === 'xnacontent';
  let pointCount = 0;

  function addList(place: Place, points: RawPoint[], memberKey = '', fault?: Refusal): void {
    pointCount += points.length;
    checkPointCount(pointCount, place.node.offset);
    if (found.lists.length === 0 && place.meaning === 'path') found.stated.yUp ??= yUpIn(ancestryOf(place));
    const arePlainPairs = points[0]!.z === undefined && place.node.children.every(({ kind }) => kind !== 'object');
    found.lists.push({ ...describeList(place, memberKey), points, arePlainPairs, fault });
  }

  /** Returns the members if they are a list of points. */
  function takePoints(place: Place, key: string, members: TreeNode[]): TreeNode[] {
    const isPath = place.meaning === 'path';
    const read = members.map(pointOf);
    const points = read.flatMap((point, at) => (point ? { ...point, key: members[at]!.key } : []));
    const broken = members[read.indexOf(undefined)];
    if (members.length === 1 && points[0] && (isPath || endNamed(key)))
      singles.push({ ...points[0], name: key, offset: members[0]!.offset });
    const isList = points.length > 1 || (points.length === 1 && broken && isPath);
    if (!isList || members.some(holdsList)) return [];
    addList(place, points, key, broken && notAPoint(broken));
    return members;
  }

  function visit(node: TreeNode, parent?: Place, index = 0): void {
    if (isBareWaves(node) && !rows.has(node.children[0]!))
      return report.warn(node.offset, () => `Left out ${quote(node.key)}: ${BARE_WAVES}`);
    const place = placeOf(node, parent, index);
    const isSheet = node.children.some((child) => rows.has(child));
    const grids = isSheet ? [] : gridsAt(place, found.stated);
    for (const grid of grids) found.grids.push({ ...grid, level: place.level });
    if (grids.some(isReadable)) return;
    const run = runOfPoints(place, isXna);
    if (run) return addList(place, run);

    const groups = groupsOf(node, place.meaning).filter(([, members]) => !rows.has(members[0]!));
    const taken = new Set(groups.flatMap(([key, members]) => takePoints(place, key, members)));
    for (const [at, child] of node.children.entries()) if (!taken.has(child)) visit(child, place, at);
  }

  visit(routes ?? root);
  return routes ? undoRoutesExport(root, found, report) : found;
}

function gridsAt({ node, parent, meaning }: Place, stated: Stated): RawGrid[] {
  // Under a path's name, a run of numbers and rows of three are points.
  if (meaning === 'path') return gridsInNode(node, {}).filter(({ rows }) => rows[0]!.cells.length > 3);
  const mayBeRun = Math.max(node.children.length, String(node.value).length) >= SHORTEST_RUN;
  const beside = mayBeRun && parent?.node.kind === 'object' ? statedBy(parent.node) : {};
  return gridsInNode(node, mayBeRun && !beside.width ? stated : beside);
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

/** Children that belong together: a list's members, repeated elements, numbered fields, or linked nodes. */
function groupsOf({ children }: TreeNode, meaning: Meaning): [key: string, members: TreeNode[]][] {
  const isLinked = (child: TreeNode): boolean => child.children.some(({ key }) => linksOn(key));
  const areNodes = children.filter(isLinked).length >= Math.max(2, children.length - 1) && children.every(pointOf);
  if (areNodes && new Set(children.map(({ key }) => key)).size === children.length) return [['', [...children]]];
  const stemOf = ({ key }: TreeNode): string => withoutNumber(key).toLowerCase();
  const isEnd = (child: TreeNode): boolean => child.kind === 'object' && endNamed(stemOf(child)) !== undefined;
  // In a path, a <start> and an <end> go with the points between them.
  const main =
    meaning === 'path' && children.find((child) => child.kind === 'object' && !isEnd(child) && pointOf(child));
  const keyOf = (child: TreeNode): string => stemOf(main && isEnd(child) ? main : child);
  return [...groupsByKey(children, keyOf)];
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
  const { kind, key, value, children, offset } = node;
  const isNamed = meaning === 'path' || isContainer(key);
  if (kind === 'list') {
    const numbers = isNamed && key !== '' ? children.map((child) => numberIn(child.value)) : [];
    return pointsInRun(numbers, 2);
  }
  if (typeof value !== 'string' || value === '') return undefined;
  const type = String(fieldOf(node, /^type$/)?.value ?? '');
  const mayBeRun = isNamed || /Vector|Point/.test(type) || (isXna && meaning === 'unknown');
  const pairs = pointsInText(value, offset);
  if (pairs || !mayBeRun) return pairs;
  const numbers = value.split(/[\s,]+/, MOST_NUMBERS).map(numberIn);
  return pointsInRun(numbers, type.includes('Vector3') ? 3 : 2);
}
