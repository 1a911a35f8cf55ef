import type { Survey } from '../import/survey.ts';
import { bare } from '../import/vocabulary.ts';
import { parentNode, scalarNode, type TreeNode } from '../read/tree.ts';
import type { Scalar } from '../shape.ts';
import { numberIn } from './words.ts';

/** What a file says about its map, beside the points. */
export interface Stated {
  lives?: number | undefined;
  gold?: number | undefined;
  name?: string;
  units?: Survey['units'];
  yUp?: boolean | undefined;
  tileSize?: number;
  factor?: Survey['factor'];
  /** In cells or in pixels. */
  width?: number | undefined;
  height?: number | undefined;
  /** A size that only fractions and y-up are measured by. */
  frame?: Pick<Stated, 'width' | 'height'>;
}

const HOLDER =
  /^(map|level|grid|size|mapsize|gridsize|settings|meta|metadata|info|config|asset|dimensions|coordinates|coordinatesystem|axes)$/;
const UNITS: [Survey['units'], RegExp][] = [
  ['pixels', /^(px|pixels?)$/],
  ['cells', /^(cell|tile)s?$/],
  ['fractions', /^(fractions?|fractional|normali[sz]ed|ratio)$/],
];
/** Each is a field's name and value, without their punctuation. */
const Y_UP = [
  /^(y|yaxis|axisy|ydir|ydirection|yaxisdirection|positivey) up(wards?)?$/,
  /^(is)?(yup|yaxisup|yisup|flipy|yflip|yflipped|inverty|yinverted) (true|yes|1)$/,
  /^(y|map|grid|coordinate)?origin ((bottom|lower)(left)?|leftbottom|bl|southwest)(corner)?$/,
  /^(coordinates|coords|coordinatesystem|axis|axes|orientation) yup$/,
];
const Y_DOWN = /^(y|yaxis|axisy|ydir|ydirection) down$/;
/** A file's facts come before its bulk, and looking no further keeps each look-up short. */
const MOST_FIELDS = 200;
const MOST_NEIGHBOURS = 40;

/** The field with a single value whose bare name matches. */
export function fieldOf(node: TreeNode, names: RegExp): TreeNode | undefined {
  return node.children
    .slice(0, MOST_FIELDS)
    .find(({ key, children }) => children.length === 0 && names.test(bare(key)));
}

/** Whether any of these objects says which way y runs. A stated axis counts before an origin. */
export function yUpIn(nodes: readonly TreeNode[]): boolean | undefined {
  const facts = nodes.flatMap(({ children }) =>
    children.slice(0, MOST_FIELDS).map(({ key, value }) => `${bare(key)} ${bare(String(value))}`),
  );
  if (facts.some((fact) => Y_DOWN.test(fact))) return false;
  return facts.some((fact) => Y_UP.some((form) => form.test(fact))) || undefined;
}

/** The same facts in the `name = value` lines of code or text. */
export function statedAmong(settings: [string, Scalar][]): Stated {
  const fields = settings.slice(0, MOST_FIELDS).map(([key, value]) => scalarNode(key, 0, value));
  return statedIn(parentNode('object', '', 0, fields));
}

/** What an object's own fields say, such as the width beside a run of cells. */
export function statedBy({ children }: TreeNode): Stated {
  const fields = children.slice(0, MOST_NEIGHBOURS).filter((child) => child.children.length === 0);
  return statedIn(parentNode('object', '', 0, fields));
}

/** Reads the name, units and sizes at the top of a document, or in a part such as "map" or "grid". */
export function statedIn(root: TreeNode): Stated {
  const holders = [root];
  for (const holder of holders)
    for (const child of holder.children)
      if (holders.length < MOST_FIELDS && HOLDER.test(bare(child.key))) holders.push(child);
  const values = (names: RegExp): unknown[] => holders.map((holder) => fieldOf(holder, names)?.value);
  const text = (names: RegExp): string | undefined =>
    values(names).find((value): value is string => typeof value === 'string' && value !== '');
  const numbers = (names: RegExp): number[] => values(names).flatMap((value) => numberIn(value) ?? []);
  const size = (names: RegExp): number | undefined => numbers(names).find((n) => n >= 1 && Number.isInteger(n));
  const units = bare(text(/^(units?|coordinates|coords)$/) ?? '');
  return {
    name: text(/^(level|map)?(name|title)$/),
    units: UNITS.find(([, names]) => names.test(units))?.[0],
    yUp: yUpIn(holders),
    lives: size(/^(start|starting|initial|player)?lives$/),
    gold: numbers(/^(start|starting|initial|player)?(gold|money|cash|coins)$/).find((gold) => gold >= 0),
    tileSize: size(/^(tile|cell)(size|width)$/),
    width: size(/^(grid|map|num|m|n)?(cols|columns)$|^gridwidth$/) ?? size(/^(map|level)?width$|^w$/),
    height: size(/^(grid|map|num|m|n)?rows$|^gridheight$/) ?? size(/^(map|level)?height$|^h$/),
  };
}
