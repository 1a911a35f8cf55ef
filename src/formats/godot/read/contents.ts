import { baseName, fileStem } from '../../import/fileNames.ts';
import { quote } from '../../message.ts';
import { pastLimit } from '../../read/report.ts';
import { EVIDENCE, knotsThrough, MOST_KNOTS, type Line } from '../../scene/lines.ts';
import { ORIGIN, transformed, type Matrix } from '../../scene/matrix.ts';
import type { SceneObject } from '../../scene/objects.ts';
import { namesOtherThing, namesRoute, saysOtherMover } from '../../scene/words.ts';
import { curveOf, listedPath, vectorsOf } from './curves.ts';
import { pathOf, type Companions } from './files.ts';
import { valueOf, type GodotNode } from './nodes.ts';
import { numbersOf, type Value } from './parse.ts';
import { isAnchored, isControl, NOWHERE, placementOf, type Placement } from './transforms.ts';

export interface PlacedNode {
  node: GodotNode;
  object: SceneObject;
  placement: Placement;
}

/** What a scene's nodes hold. The lists of names are of what gives no path. */
export interface Contents {
  root: SceneObject;
  placed: PlacedNode[];
  lines: (Line & { node: GodotNode; dimensions: 2 | 3 })[];
  tileSize?: number | undefined;
  shapes: string[];
  tileMaps: string[];
  emptyPaths: string[];
  /** The files that hold a curve, or by their names may, and did not come along. */
  missingFiles: string[];
}

const POINT = /^(Marker[23]D|Position[23]D|Node[23]D|Spatial)$/;
const THING = /^(Animated)?Sprite|^(Area|MeshInstance|StaticBody|CSG)/;
const SHAPE = /^(Collision(Shape|Polygon)|Polygon2D|NavigationRegion|Navigation\w+Instance|LightOccluder2D)/;
const TILE_MAP = /^(TileMap|TileMapLayer|GridMap)$/;
const PATH = /^Path([23]D)?$/;
/** What a file leaves unsaid: a TileMap's `cell_size` in Godot 3, and a TileSet's `tile_size` in Godot 4. */
const USUAL_TILE = { godot3: 64, godot4: 16 };

function roleOf(node: GodotNode, { dimensions }: Placement): SceneObject['role'] {
  if (!dimensions || node.properties.has('curve')) return 'other';
  if (!node.type) return 'instance';
  return POINT.test(node.type) ? 'point' : THING.test(node.type) ? 'thing' : isControl(node) ? 'widget' : 'other';
}

export function contentsOf(tree: GodotNode, companions: Companions): Contents {
  const root: SceneObject = { name: '', at: ORIGIN, role: 'other', children: [] };
  let knotCount = 0;
  const found: Contents = { root, placed: [], lines: [], shapes: [], tileMaps: [], emptyPaths: [], missingFiles: [] };
  const waiting = [{ node: tree, parent: root, above: NOWHERE }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, parent, above } = next;
    const { name, type, missingScene } = node;
    const placement = placementOf(node, above);
    const at = transformed(placement.matrix, ORIGIN);
    const caveat = caveatOf(node) ?? (placement.dimensions && parent.caveat);
    const object: SceneObject = { name, at, role: roleOf(node, placement), children: [], caveat };
    parent.children.push(object);
    found.placed.push({ node, object, placement });
    for (const child of [...node.children.values()].toReversed())
      waiting.push({ node: child, parent: object, above: placement });

    for (const [key, { value }] of node.properties) addList(node, key, value, placement.matrix);
    if (PATH.test(type) || (!type && node.properties.has('curve')))
      addCurve(node, placement.matrix, parent.name, caveat);
    else if (type === 'Line2D') addLine(node, placement.matrix, parent.name, caveat);
    else if (SHAPE.test(type)) found.shapes.push(name);
    else if (TILE_MAP.test(type)) {
      found.tileMaps.push(name);
      if (type !== 'GridMap') found.tileSize ??= tileSizeOf(node, placement.matrix, companions);
    } else if (missingScene && mayHoldPath(fileStem(missingScene)) && !namesRoute(parent.name))
      found.missingFiles.push(baseName(missingScene));
  }
  return found;

  /** Many nodes may share one long curve. */
  function count(knots: unknown[] = []): void {
    knotCount += knots.length;
    if (knotCount > MOST_KNOTS) throw pastLimit(MOST_KNOTS, 'points', 0);
  }

  function addCurve(node: GodotNode, matrix: Matrix, owner: string, caveat: string | undefined): void {
    const { name } = node;
    const held = node.properties.get('curve');
    const resource = held && companions.resource(held);
    const curve = resource && curveOf(resource);
    count(curve?.knots);
    if (held && !resource && pathOf(held)) found.missingFiles.push(baseName(pathOf(held)));
    else if (!curve || curve.knots.length < 2) found.emptyPaths.push(name);
    else {
      const isDoubtful = namesOtherThing(name) || saysOtherMover(owner);
      const evidence = saysOtherMover(name) ? EVIDENCE.none : isDoubtful ? EVIDENCE.guess : EVIDENCE.meantAsPath;
      const knots = knotsThrough(matrix, curve.knots);
      found.lines.push({ ...curve, node, knots, name, owner, origin: `Path${curve.dimensions}D`, evidence, caveat });
    }
  }

  function addList(node: GodotNode, key: string, value: Value | undefined, matrix: Matrix): void {
    const list = listedPath(key, value);
    if (!list) return;
    count(list.knots);
    const caveat = `Only the script knows what the positions in ${quote(key)} start from. They were taken as relative to its node.`;
    const knots = knotsThrough(matrix, list.knots);
    found.lines.push({
      ...list,
      node,
      knots,
      name: key,
      owner: node.name,
      origin: 'positions of a script',
      evidence: EVIDENCE.namedAsRoad,
      caveat,
    });
  }

  function addLine(node: GodotNode, matrix: Matrix, owner: string, caveat: string | undefined): void {
    const { name } = node;
    const points = vectorsOf(valueOf(node, 'points')).map((at) => ({ at }));
    count(points);
    if (points.length < 2) return;
    const isRoad = namesRoute(name) || namesRoute(owner);
    const unnamed = points.length > 2 && !saysOtherMover(owner) ? EVIDENCE.guess : EVIDENCE.none;
    const evidence = namesOtherThing(name) ? EVIDENCE.none : isRoad ? EVIDENCE.namedAsRoad : unnamed;
    const [knots, closed] = [knotsThrough(matrix, points), valueOf(node, 'closed') === true];
    found.lines.push({ node, name, owner, origin: 'Line2D', knots, closed, evidence, caveat, dimensions: 2 });
  }
}

function mayHoldPath(scene: string): boolean {
  return (namesRoute(scene) && !/point$/i.test(scene)) || /^(map|level|stage)(?![a-z])/i.test(scene);
}

function caveatOf(node: GodotNode): string | undefined {
  const { name, missingScene } = node;
  if (isAnchored(node))
    return `${quote(name)} is anchored to the window, so what it holds may lie elsewhere in the game.`;
  if (!missingScene) return undefined;
  return `The scene ${quote(baseName(missingScene))} did not come along. Any transform or waypoint that only it holds is left out.`;
}

function tileSizeOf(node: GodotNode, matrix: Matrix, companions: Companions): number | undefined {
  const held = node.properties.get('tile_set');
  const isGodot3 = (held?.file.sections[0]?.fields.get('format') ?? 2) === 2;
  const tileSet = held && !isGodot3 ? companions.resource(held) : undefined;
  const stated = numbersOf(valueOf(node, 'cell_size') ?? tileSet?.get('tile_size'))[0];
  const side = stated ?? (tileSet ? USUAL_TILE.godot4 : held && isGodot3 ? USUAL_TILE.godot3 : 0);
  return Number((side * Math.hypot(matrix[0], matrix[1])).toPrecision(6)) || undefined;
}
