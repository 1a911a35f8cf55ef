import type { TreeNode } from '../read/tree.ts';
import type { Stated } from './units.ts';
import { bare, numberIn } from './words.ts';

const HOLDER = /^(map|level|grid|size|mapsize|gridsize|settings|meta|info|config|asset|dimensions)$/;
/** A file's facts come before its bulk, and looking no further keeps each look-up short. */
const MOST_FIELDS = 200;

/** The field with a single value whose bare name matches. */
export function fieldOf(node: TreeNode, names: RegExp): TreeNode | undefined {
  return node.children
    .slice(0, MOST_FIELDS)
    .find(({ key, children }) => children.length === 0 && names.test(bare(key)));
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
  const size = (names: RegExp): number | undefined =>
    values(names)
      .map(numberIn)
      .find((value) => value !== undefined && value >= 1 && Number.isInteger(value));
  const amount = (names: RegExp): number | undefined =>
    values(names)
      .map(numberIn)
      .find((value) => value !== undefined && value >= 0);
  const units = text(/^units?$/)?.toLowerCase() ?? '';
  return {
    name: text(/^(level|map)?(name|title)$/),
    units: /^(px|pixels?)$/.test(units) ? 'pixels' : /^(cell|tile)s?$/.test(units) ? 'cells' : undefined,
    lives: size(/^(start|starting|initial|player)?lives$/),
    gold: amount(/^(start|starting|initial|player)?(gold|money|cash|coins)$/),
    tileSize: size(/^(tile|cell)(size|width)$/),
    width: size(/^(grid)?(cols|columns)$|^gridwidth$/) ?? size(/^(map|level)?width$/),
    height: size(/^(grid)?rows$|^gridheight$/) ?? size(/^(map|level)?height$/),
  };
}
