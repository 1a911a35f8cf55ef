import { bendLegs } from './curves.ts';
import { idsOf } from './ids.ts';
import type { LevelData, Properties, WaypointData } from './level-data.ts';
import { amount, coordinate } from './numbers.ts';
import type { Shape } from './shape.ts';

/** A waypoint with its ways out. */
export interface Node {
  id: string;
  x: number;
  y: number;
  /** Index in `level.paths`. */
  path: number;
  /** Index in its path's list. */
  order: number;
  /** The next in the list, if any, then the links. Empty at an exit. */
  out: Leg[];
  /** How many legs end here. */
  waysIn: number;
  wait: number;
  speedFactor: number;
  teleport: boolean;
  random: boolean;
  properties: Properties | undefined;
}

export interface Leg {
  from: Node;
  to: Node;
  /** Index in `from`'s links, or -1 for the next in the list. */
  link: number;
  /** The part of the enemies leaving `from` that go this way, 0 to 1. */
  share: number;
  /** Cells along the leg. A teleport has its straight length, though nobody walks it. */
  length: number;
  /** x,y pairs including both ends, or null when straight. Enemies walk exactly this polyline. */
  curve: ArrayLike<number> | null;
  /** Filled by `shapeOf` when first walked. */
  shape: Shape | null;
}

export interface Network {
  /** Path by path, in list order. */
  readonly nodes: readonly Node[];
  readonly legs: readonly Leg[];
  readonly nodeById: Map<string, Node>;
  /** The first node of each path, or undefined for an empty one. */
  readonly starts: readonly (Node | undefined)[];
}

export function compileNetwork(level: LevelData): Network {
  const paths = level.paths ?? [];
  const waypoints: WaypointData[] = [];
  for (const path of paths) for (const waypoint of path.waypoints ?? []) waypoints.push(waypoint);
  const ids = idsOf(waypoints, 'p');

  const nodes: Node[] = [];
  const starts = paths.map((path, index) => {
    const first = nodes.length;
    path.waypoints?.forEach((waypoint, order) => nodes.push(createNode(waypoint, ids[first + order]!, index, order)));
    return nodes[first];
  });

  // The map costs as much as all the rest, and a level without links may never need it.
  let byId: Map<string, Node> | undefined;
  const legs: Leg[] = [];
  const network: Network = {
    nodes,
    legs,
    starts,
    get nodeById() {
      return (byId ??= mapById(nodes));
    },
  };

  nodes.forEach((node, index) => {
    const { weight, links } = waypoints[index]!;
    const next = nodes[index + 1];
    if (next?.path === node.path) node.out = [createLeg(node, next, -1, weight)];
    for (let link = 0; links && link < links.length; link++) {
      const to = network.nodeById.get(links[link]!.to);
      if (to) node.out.push(createLeg(node, to, link, links[link]!.weight));
    }
    weightsToShares(node.out);
    for (const leg of node.out) legs.push(leg);
  });

  const smooth = paths.map((path) => path.smooth === true);
  if (smooth.includes(true)) bendLegs(network, smooth);
  return network;
}

/** The cells an enemy walks on a leg. */
export function walkedLength(leg: Leg): number {
  return leg.from.teleport ? 0 : leg.length;
}

function createNode(waypoint: WaypointData, id: string, path: number, order: number): Node {
  return {
    id,
    x: coordinate(waypoint.x),
    y: coordinate(waypoint.y),
    path,
    order,
    out: [],
    waysIn: 0,
    wait: amount(waypoint.wait, 0),
    speedFactor: amount(waypoint.speedFactor, 1),
    teleport: waypoint.teleport === true,
    random: waypoint.split === 'random',
    properties: waypoint.properties,
  };
}

function createLeg(from: Node, to: Node, link: number, weight: number | undefined): Leg {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  to.waysIn++;
  return { from, to, link, share: amount(weight, 1), length: Math.sqrt(dx * dx + dy * dy), curve: null, shape: null };
}

function weightsToShares(out: Leg[]): void {
  let total = 0;
  for (const leg of out) total += leg.share;
  for (const leg of out) leg.share = total > 0 ? leg.share / total : 1 / out.length;
}

function mapById(nodes: readonly Node[]): Map<string, Node> {
  const map = new Map<string, Node>();
  for (let i = nodes.length - 1; i >= 0; i--) map.set(nodes[i]!.id, nodes[i]!);
  return map;
}
