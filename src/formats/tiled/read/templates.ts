import type { Properties } from '../../../level/schema.ts';
import { referredPath } from '../../import/fileNames.ts';
import type { SurveyOptions } from '../../import/survey.ts';
import { pathEnd, quote } from '../../message.ts';
import { Refusal, type Report } from '../../read/report.ts';
import type { TreeNode } from '../../read/tree.ts';
import { field, numberOf, readCompanion, textOf } from './document.ts';
import { propertiesOf } from './properties.ts';
import { cornersOf, MARKED_SHAPES, markedShapeOf } from './shapes.ts';
import type { PlacedTileset } from './tilesets.ts';

export interface Template {
  node: TreeNode;
  properties: Properties;
  /** Turns the template's tile number into the map's. */
  gidShift: number;
}

export function readTemplate(
  file: string,
  offset: number,
  { companions, tilesets, report }: SurveyOptions & { tilesets: PlacedTileset[]; report: Report },
): Template | undefined {
  const result = readCompanion(companions, { kind: 'template', path: file }, (root): Template => {
    const node = field(root, 'object');
    if (!node) throw new Refusal('It holds no object');
    // Read once here, so that a fault is blamed on the template and not on a place in the map.
    for (const key of ['gid', 'width', 'height', 'rotation']) numberOf(node, key);
    cornersOf(field(node, 'polyline') ?? field(node, 'polygon'));
    const own = field(root, 'tileset');
    const source = referredPath(textOf(own, 'source'), file);
    const inMap = tilesets.find((tileset) => tileset.file === source);
    return { node, properties: propertiesOf(node), gidShift: (inMap?.firstGid ?? 1) - numberOf(own, 'firstgid', 1) };
  });
  if ('content' in result) return result.content;
  report.warn(
    offset,
    () => `The template ${quote(pathEnd(file))} ${result.problem}, so its objects lack its name, shape and size.`,
  );
  return undefined;
}

/** An object with what it leaves to its template. As in Tiled, an empty name, size or tile overrides nothing. */
export function instanceOf({ node: template }: Template, own: TreeNode): TreeNode {
  const hasSize = numberOf(own, 'width') > 0 && numberOf(own, 'height') > 0;
  const unset = new Set([
    ...(textOf(own, 'name') ? [] : ['name']),
    ...(numberOf(own, 'gid') ? [] : ['gid']),
    ...(hasSize ? [] : ['width', 'height']),
    ...(markedShapeOf(own) ? [] : MARKED_SHAPES),
  ]);
  const replaced = new Set<string>(markedShapeOf(own) ? MARKED_SHAPES : []);
  const children = [
    ...own.children.filter(({ key }) => !unset.has(key)),
    ...template.children.filter(({ key }) => !replaced.has(key)),
  ];
  return { ...own, children };
}
