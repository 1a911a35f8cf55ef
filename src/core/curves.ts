import { roundCorners } from './corners.ts';
import type { PathData, Point } from './level-data.ts';
import type { Leg, Network } from './network.ts';
import { amount, EPSILON } from './numbers.ts';
import { between, distance, moved, sample, type Cubic } from './pieces.ts';
import { smoothLegs } from './smooth.ts';

/** Enough for a curve many times as wide as the largest map. */
const MOST_STEPS = 2048;
/** Past this many samples of one kind in a level, its curves are coarser. */
const MOST_SAMPLES = 4_000_000;

/** Gives the legs their curves. A handle wins over `smooth`, and `smooth` over `cornerRadius`. */
export function bendLegs(network: Network, paths: readonly PathData[]): void {
  const { legs } = network;
  const smooth = paths.map((path) => path.smooth === true);
  if (smooth.includes(true)) smoothLegs(network, smooth);

  sampleAll(legs.filter(followHandles));

  const radii = paths.map((path) => (path.smooth === true ? 0 : amount(path.cornerRadius, 0)));
  if (radii.some(Boolean)) sampleAll(roundCorners(legs, (node) => radii[node.path]!));
}

/** Whether handles apply: to the next in the list, or along a link that closes a path's end into a loop of its own. */
export function isWithinPath({ from, to, link }: Leg): boolean {
  return link < 0 || (from.path === to.path && from.out[0]!.link >= 0);
}

/** Says whether handles bend the leg. An end that has none keeps the control point that `smooth` gave it. */
function followHandles(leg: Leg): boolean {
  const { from, to } = leg;
  if (!(from.handleOut || to.handleIn) || from.teleport || !isWithinPath(leg)) return false;
  const [, first = from, second = to] = leg.pieces?.[0] ?? [];
  const cubic: Cubic = [
    from,
    from.handleOut ? moved(from, from.handleOut) : first,
    to.handleIn ? moved(to, to.handleIn) : second,
    to,
  ];
  leg.pieces = [cubic];
  leg.curve = null;
  leg.length = distance(from, to);
  return !liesOn(leg, cubic[1]) || !liesOn(leg, cubic[2]);
}

function liesOn({ from, to, length }: Leg, point: Point): boolean {
  return distance(point, between(from, to, length && Math.min(1, distance(from, point) / length))) < EPSILON;
}

function sampleAll(legs: Leg[]): void {
  const mostSteps = Math.min(MOST_STEPS, Math.floor(MOST_SAMPLES / legs.length));
  for (const leg of legs) sample(leg, mostSteps);
}
