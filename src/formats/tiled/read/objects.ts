import { boundsOf, type Point } from '../../../level/geometry.ts';
import { extentOf, type Extent } from '../../../level/markers.ts';
import type { Properties } from '../../../level/schema.ts';
import { referredPath } from '../../import/fileNames.ts';
import type { FoundPoint, SurveyOptions } from '../../import/survey.ts';
import type { Report } from '../../read/report.ts';
import type { TreeNode } from '../../read/tree.ts';
import { withoutNoise } from '../precision.ts';
import { classOf, field, flagOf, members, numberOf, textOf } from './document.ts';
import type { Layer } from './layers.ts';
import { propertiesOf, referencesOf } from './properties.ts';
import { checkPointCount, cornersOf, markedShapeOf } from './shapes.ts';
import { objectToScreen, screenToCells, type Space } from './space.ts';
import { instanceOf, readTemplate, type Template } from './templates.ts';
import type { PlacedTileset, TileLookup } from './tilesets.ts';

export interface MapObject {
  id: string;
  offset: number;
  layer: Layer;
  name: string;
  /** With any spaces around it. */
  writtenName: string;
  type: string;
  shape: 'polyline' | 'polygon' | 'point' | 'ellipse' | 'text' | 'tile' | 'rectangle';
  visible: boolean;
  properties: Properties;
  /** Its properties that refer to other objects, each with the id. */
  references: [string, string][];
  /** Its template could not be read, so its shape is not known unless it has its own. */
  lacksTemplate: boolean;
  /** In the level's cells: a line's corners, or the centre of any other shape. */
  points: FoundPoint[];
  /** The upright rectangle around it as it is drawn, in the level's cells. */
  extent: Extent;
  /** What a text object says. */
  text: string;
  /** For a tile object. Its size is in pixels. */
  sprite: { gid: number; width: number; height: number; rotation: number };
}

interface Surroundings extends SurveyOptions {
  space: Space;
  tilesets: PlacedTileset[];
  tileAt: TileLookup;
  report: Report;
}

export function readObjects(
  layers: Layer[],
  surroundings: Surroundings,
): { objects: MapObject[]; missingTemplates: string[] } {
  const templates = new Map<string, Template | undefined>();
  let corners = 0;
  const objects = layers.flatMap((layer) =>
    members(layer.node, 'object').map((node) => {
      const file = referredPath(textOf(node, 'template'));
      if (file && !templates.has(file)) templates.set(file, readTemplate(file, node.offset, surroundings));
      const object = readObject(node, templates.get(file), layer, surroundings);
      checkPointCount((corners += object.points.length), node.offset);
      return object;
    }),
  );
  return { objects, missingTemplates: [...templates.keys()].filter((file) => !templates.get(file)) };
}

function readObject(
  own: TreeNode,
  template: Template | undefined,
  layer: Layer,
  { space, tileAt }: Surroundings,
): MapObject {
  const node = template ? instanceOf(template, own) : own;
  const gid = numberOf(node, 'gid') + (numberOf(own, 'gid') || !numberOf(node, 'gid') ? 0 : (template?.gidShift ?? 0));
  const tile = gid ? tileAt(gid) : undefined;
  const shape = gid ? 'tile' : (markedShapeOf(node) ?? 'rectangle');
  const width = numberOf(node, 'width') || (gid ? (tile?.picture?.width ?? space.tileWidth) : 0);
  const height = numberOf(node, 'height') || (gid ? (tile?.picture?.height ?? space.tileHeight) : 0);
  const rotation = numberOf(node, 'rotation');

  /** From the object's origin, on the screen, before it is turned. */
  function reaches(): Point[] {
    if (shape === 'point') return [{ x: 0, y: 0 }];
    if (shape === 'tile') {
      const alignment = tile?.tileset.alignment || (space.isometric ? 'bottom' : 'bottomleft');
      const toward = (low: string, high: string): number =>
        Number(alignment.includes(low)) - Number(alignment.includes(high));
      return [{ x: (toward('left', 'right') * width) / 2, y: (toward('top', 'bottom') * height) / 2 }];
    }
    const isLine = shape === 'polyline' || shape === 'polygon';
    const points = isLine ? cornersOf(field(node, shape)) : [{ x: width / 2, y: height / 2 }];
    return points.map((point) => objectToScreen(space, point));
  }

  const origin = objectToScreen(space, { x: numberOf(own, 'x'), y: numberOf(own, 'y') });
  const cos = Math.cos((rotation * Math.PI) / 180);
  const sin = Math.sin((rotation * Math.PI) / 180);
  const turned = ({ x, y }: Point, from = { x: 0, y: 0 }): Point =>
    screenToCells(space, { x: from.x + x * cos - y * sin, y: from.y + x * sin + y * cos });
  function placed(reach: Point): Point {
    const cells = turned(reach, { x: layer.shift.x + origin.x, y: layer.shift.y + origin.y });
    return { x: withoutNoise(cells.x - space.left - 0.5), y: withoutNoise(cells.y - space.top - 0.5) };
  }
  const points = reaches().map(placed);

  /** Tiled draws a tile object off its place by its tileset's offset, which is scaled and turned with it. */
  function drawnMiddle(): Point {
    if (!tile) return points[0]!;
    const { x, y } = reaches()[0]!;
    const { tileset, picture } = tile;
    return placed({
      x: x + tileset.shift.x * (picture?.width ? width / picture.width : 1),
      y: y + tileset.shift.y * (picture?.height ? height / picture.height : 1),
    });
  }

  function extent(): Extent {
    if (shape === 'polyline' || shape === 'polygon') return extentOf(boundsOf(points));
    if (shape === 'point') return { ...points[0]!, width: 0, height: 0 };
    // A sprite stands up from an isometric map, so only its width tells what ground it covers.
    const ground = (width / space.tileWidth) * space.tileHeight;
    const [across, down] = shape === 'tile' && space.isometric ? [ground, ground] : [width, height];
    const u = turned(objectToScreen(space, { x: across, y: 0 }));
    const v = turned(objectToScreen(space, { x: 0, y: down }));
    const side = (a: number, b: number): number =>
      withoutNoise(shape === 'ellipse' ? Math.hypot(a, b) : Math.abs(a) + Math.abs(b));
    return { ...drawnMiddle(), width: side(u.x, v.x), height: side(u.y, v.y) };
  }
  const words = field(node, 'text');

  return {
    id: textOf(own, 'id'),
    offset: own.offset,
    layer,
    name: textOf(node, 'name').trim(),
    writtenName: textOf(node, 'name'),
    type: classOf(own) || classOf(template?.node) || (tile?.type ?? ''),
    shape,
    visible: layer.visible && flagOf(node, 'visible', true),
    properties: { ...tile?.properties, ...template?.properties, ...propertiesOf(own) },
    references: referencesOf(own),
    lacksTemplate: !template && textOf(own, 'template') !== '',
    points,
    extent: extent(),
    text: (textOf(words, 'text') || String(words?.value ?? '')).trim(),
    sprite: { gid, width, height, rotation },
  };
}
