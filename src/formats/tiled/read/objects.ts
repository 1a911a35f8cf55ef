import { boundsOf, type Point } from '../../../level/geometry.ts';
import { LIMITS } from '../../../level/limits.ts';
import { extentOf, type Extent } from '../../../level/markers.ts';
import type { Properties } from '../../../level/schema.ts';
import { companionName } from '../../import/fileNames.ts';
import type { FoundPoint, SurveyOptions } from '../../import/survey.ts';
import { formatCount, quote } from '../../message.ts';
import { Refusal, type Report } from '../../read/report.ts';
import type { TreeNode } from '../../read/tree.ts';
import { withoutNoise } from '../precision.ts';
import { classOf, field, flagOf, members, numberOf, readCompanion, textOf, toNumber } from './document.ts';
import type { Layer } from './layers.ts';
import { propertiesOf } from './properties.ts';
import { objectToScreen, screenToCells, type Space } from './space.ts';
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

interface Template {
  node: TreeNode;
  properties: Properties;
  /** Turns the template's tile number into the map's. */
  gidShift: number;
}

const MARKED_SHAPES = ['polyline', 'polygon', 'point', 'ellipse', 'text'] as const;

export function readObjects(
  layers: Layer[],
  surroundings: Surroundings,
): { objects: MapObject[]; missingTemplates: string[] } {
  const templates = new Map<string, Template | undefined>();
  let corners = 0;
  const objects = layers.flatMap((layer) =>
    members(layer.node, 'object').map((node) => {
      const file = companionName(surroundings.companions, textOf(node, 'template'));
      if (file && !templates.has(file)) templates.set(file, readTemplate(file, node.offset, surroundings));
      const object = readObject(node, templates.get(file), layer, surroundings);
      checkPointCount((corners += object.points.length), node.offset);
      return object;
    }),
  );
  return { objects, missingTemplates: [...templates.keys()].filter((file) => !templates.get(file)) };
}

/** An exported loop or branch repeats a few waypoints, and scenery counts too, so the level's own limit comes later. */
function checkPointCount(count: number, offset: number): void {
  if (count <= 4 * LIMITS.waypoints) return;
  throw new Refusal(`The map's objects are past the limit of ${formatCount(LIMITS.waypoints)} waypoints.`, offset);
}

function readTemplate(
  file: string,
  offset: number,
  { companions, tilesets, report }: Surroundings,
): Template | undefined {
  const result = readCompanion(companions, file, (root): Template => {
    const node = field(root, 'object');
    if (!node) throw new Refusal('It holds no object');
    // Read once here, so that a fault is blamed on the template and not on a place in the map.
    for (const key of ['gid', 'width', 'height', 'rotation']) numberOf(node, key);
    cornersOf(field(node, 'polyline') ?? field(node, 'polygon'));
    const own = field(root, 'tileset');
    const source = companionName(companions, textOf(own, 'source'), file);
    const inMap = tilesets.find((tileset) => tileset.file === source);
    return { node, properties: propertiesOf(node), gidShift: (inMap?.firstGid ?? 1) - numberOf(own, 'firstgid', 1) };
  });
  if ('content' in result) return result.content;
  report.warn(
    offset,
    () => `The template ${quote(file)} ${result.problem}, so its objects lack its name, shape and size.`,
  );
  return undefined;
}

function readObject(
  own: TreeNode,
  template: Template | undefined,
  layer: Layer,
  { space, tileAt }: Surroundings,
): MapObject {
  const node = template ? { ...own, children: [...own.children, ...template.node.children] } : own;
  const gid = numberOf(node, 'gid') + (field(own, 'gid') || !field(node, 'gid') ? 0 : (template?.gidShift ?? 0));
  const tile = gid ? tileAt(gid) : undefined;
  const marked = MARKED_SHAPES.find((key) => field(node, key) && field(node, key)?.value !== false);
  const shape = gid ? 'tile' : (marked ?? 'rectangle');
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
    type: classOf(node) || (tile?.type ?? ''),
    shape,
    visible: layer.visible && flagOf(node, 'visible', true),
    properties: { ...tile?.properties, ...template?.properties, ...propertiesOf(own) },
    points,
    extent: extent(),
    text: (textOf(words, 'text') || String(words?.value ?? '')).trim(),
    sprite: { gid, width, height, rotation },
  };
}

function cornersOf(line: TreeNode | undefined): Point[] {
  if (!line) return [];
  if (line.kind === 'list') return line.children.map((point) => ({ x: numberOf(point, 'x'), y: numberOf(point, 'y') }));
  const corners: Point[] = [];
  for (const [pair] of textOf(line, 'points').matchAll(/\S+/g)) {
    const [x, y, extra] = pair.split(',', 3);
    if (x === undefined || y === undefined || extra !== undefined) {
      throw new Refusal(`A point must be written as x,y, not ${quote(pair)}.`, line.offset);
    }
    const count = corners.push({
      x: toNumber(x, "A point's x", line.offset),
      y: toNumber(y, "A point's y", line.offset),
    });
    checkPointCount(count, line.offset);
  }
  return corners;
}
