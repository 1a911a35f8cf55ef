import { bendLegs } from './curves.ts';
import { idsOf, indexById } from './ids.ts';
import type { LevelData, Point, Properties, WaypointData } from './level-data.ts';
import { amount, coordinate, sized } from './numbers.ts';
import type { Piece } from './pieces.ts';
import { RouteCache } from './routeCache.ts';
import type { LaneShape, Shape } from './shape.ts';

// Classes, as V8 can keep making an object literal in its whole-number layout and converting each one, which made a
// level with forks three times as slow to compile.

/** A waypoint with its ways out. */
export class Node {
  id: string;
  x: number;
  y: number;
  /** Index in `level.paths`. */
  path: number;
  /** Index in its path's list. */
  order: number;
  /** The next in the list, if any, then the links. Empty at an exit. */
  out!: Leg[];
  /** How many legs end here. */
  waysIn = 0;
  wait: number;
  speedFactor: number;
  teleport: boolean;
  random: boolean;
  /** Its `in` and `out`: Bézier handles, relative to it. */
  handleIn: Point | undefined;
  handleOut: Point | undefined;
  properties: Properties | undefined;

  constructor(waypoint: WaypointData, id: string, path: number, order: number) {
    this.id = id;
    this.x = coordinate(waypoint.x);
    this.y = coordinate(waypoint.y);
    this.path = path;
    this.order = order;
    this.wait = amount(waypoint.wait, 0);
    this.speedFactor = amount(waypoint.speedFactor, 1);
    this.teleport = waypoint.teleport === true;
    this.random = waypoint.split === 'random';
    this.handleIn = handleOf(waypoint.in);
    this.handleOut = handleOf(waypoint.out);
    this.properties = waypoint.properties;
  }
}

function handleOf(handle: Point | undefined): Point | undefined {
  return handle ? { x: coordinate(handle.x), y: coordinate(handle.y) } : undefined;
}

export class Leg {
  from: Node;
  to: Node;
  /** Index in `from`'s links, or -1 for the next in the list. */
  link: number;
  /** The part of the enemies leaving `from` that go this way, 0 to 1. */
  share: number;
  /** Cells along the leg. A teleport has its straight length, though nobody walks it. */
  length: number;
  /** x,y pairs including both ends, or null when straight. Enemies walk exactly this polyline. */
  curve: ArrayLike<number> | null = null;
  /** The exact shape that `curve` is sampled from. */
  pieces: readonly Piece[] | null = null;
  /** Both are filled in when first walked. */
  shape: Shape | null = null;
  laneShapes: LaneShape[] | null = null;

  constructor(from: Node, to: Node, link: number, weight: number | undefined) {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    this.from = from;
    this.to = to;
    this.link = link;
    this.share = amount(weight, 1);
    this.length = Math.sqrt(dx * dx + dy * dy);
  }
}

export interface Network {
  /** Path by path, in list order. */
  readonly nodes: readonly Node[];
  readonly legs: readonly Leg[];
  readonly nodeById: Pick<ReadonlyMap<string, Node>, 'get' | 'has'>;
  /** The first node of each path, or undefined for an empty one. */
  readonly starts: readonly (Node | undefined)[];
  readonly routeCache: RouteCache;
}

export function compileNetwork(level: LevelData): Network {
  const paths = level.paths ?? [];
  let count = 0;
  for (const path of paths) count += path.waypoints?.length ?? 0;
  const waypoints = sized<WaypointData>(count);
  count = 0;
  for (const path of paths) path.waypoints?.forEach((waypoint) => (waypoints[count++] = waypoint));
  const ids = idsOf(waypoints, 'p');

  const nodes = sized<Node>(count);
  count = 0;
  const starts = paths.map((path, index) => {
    const first = count;
    path.waypoints?.forEach((waypoint, order) => (nodes[count] = new Node(waypoint, ids[count++]!, index, order)));
    return nodes[first];
  });

  // A level without links may never need the index.
  let indexes: Map<string, number> | undefined;
  const get = (id: string): Node | undefined => nodes[(indexes ??= indexById(ids)).get(id) ?? -1];
  const legs = sized<Leg>(count);

  count = 0;
  nodes.forEach((node, index) => {
    const { weight, links } = waypoints[index]!;
    const next = nodes[index + 1];
    const out = (node.out = next?.path === node.path ? [new Leg(node, next, -1, weight)] : []);
    for (let link = 0; links && link < links.length; link++) {
      const to = get(links[link]!.to);
      if (to) out.push(new Leg(node, to, link, links[link]!.weight));
    }
    let total = 0;
    for (let way = 0; way < out.length; way++) total += out[way]!.share;
    for (let way = 0; way < out.length; way++) {
      const leg = (legs[count++] = out[way]!);
      leg.to.waysIn++;
      leg.share = total > 0 ? leg.share / total : 1 / out.length;
    }
  });
  legs.length = count;

  const network: Network = {
    nodes,
    legs,
    starts,
    routeCache: new RouteCache(nodes),
    nodeById: { get, has: (id) => !!get(id) },
  };
  bendLegs(network, paths);
  return network;
}
