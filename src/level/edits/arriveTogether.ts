import type { Node } from '../../core/network.ts';
import { GUARD } from '../../core/numbers.ts';
import type { Route } from '../../core/route.ts';
import { simulate, simulateModel } from '../../core/simulation.ts';
import type { Troop } from '../../core/troop.ts';
import { findItem, findItems } from '../items.ts';
import { networkOf } from '../network.ts';
import { walkingOrder } from '../routes.ts';
import type { Level } from '../schema.ts';
import { groupName, waveName } from '../wording.ts';
import { waypointName } from '../kinds/waypoint.ts';
import { patchItems } from './items.ts';

/** The ids of the waypoints that all these groups can reach, in walking order. */
export function meetingPoints(level: Level, groupIds: Iterable<string>): string[] {
  const pathIds = new Set(findItems(level, 'group', groupIds).map((group) => group.path));
  const [first = [], ...others] = [...pathIds].map((id) => {
    const start = networkOf(level).starts[level.paths.findIndex((path) => path.id === id)];
    return start ? walkingOrder(start) : [];
  });
  const reached = others.map((nodes) => new Set(nodes));
  return first.filter((node) => reached.every((nodes) => nodes.has(node))).map((node) => node.id);
}

/**
 * Sets delays so that each group's first enemy to pass the waypoint is there at `time`. The smallest delay among them
 * stays what it was. `waveStarts` are the starts with towers, where those clear waves early.
 */
export function arriveTogether(
  level: Level,
  groupIds: Iterable<string>,
  waypointId: string,
  waveStarts?: readonly number[],
): { level: Level; time: number } | { refusal: string } {
  const { model } = simulate(level);
  const { waves } = simulateModel(model, waveStarts);
  const wanted = new Set(groupIds);
  const groups = model.groups.filter(({ troop }) => wanted.has(troop.id));
  const node = model.network.nodeById.get(waypointId);
  if (groups.length < 2) return { refusal: 'Select two or more groups.' };
  if (!node) return { refusal: 'That waypoint does not exist.' };

  const undelayed = new Map<string, number>();
  for (const { troop, wave } of groups) {
    const { start } = waves[wave]!;
    const itsWave = waveName(level, level.waves[wave]!);
    if (start === Infinity) return { refusal: `${itsWave} never starts.` };
    const arrival = firstArrival(troop, node);
    if (arrival === Infinity) {
      const group = groupName(level, findItem(level, 'group', troop.id)!);
      return { refusal: `No enemy of ${group} in ${itsWave} passes ${waypointName(level, waypointId)}.` };
    }
    undelayed.set(troop.id, start + arrival);
  }
  const time = Math.max(...undelayed.values()) + Math.min(...groups.map(({ troop }) => troop.delay));
  const delayOf = (id: string): number => Number((time - undelayed.get(id)!).toFixed(10));
  const moved = groups.filter(({ troop }) => Math.abs(delayOf(troop.id) - troop.delay) > GUARD);
  if (moved.length === 0) return { level, time };

  const movedIds = moved.map(({ troop }) => troop.id);
  const changed = patchItems(level, 'group', movedIds, ({ id }) => ({ delay: delayOf(id) }));
  const before = simulateModel(model).waves;
  const after = simulate(changed).waves;
  const fought = waveStarts !== undefined && level.towers.length > 0;
  const shifts = (wave: number): boolean =>
    Math.abs(after[wave]!.start - before[wave]!.start) > GUARD ||
    // Any change to who is on the field can change when towers clear a wave.
    level.waves.slice(moved[0]!.wave + 1, wave + 1).some((later) => fought && later.after === 'cleared');
  const shifted = groups.find(({ wave }) => shifts(wave));
  if (!shifted) return { level: changed, time };
  const name = waveName(level, level.waves[shifted.wave]!);
  return {
    refusal: `The start of ${name} depends on the delays that would change. Put the groups in one wave, or start each wave after the one before has started.`,
  };
}

/** Seconds from the group's first spawn until one of its enemies is on the node. */
function firstArrival(troop: Troop, node: Node): number {
  const tried = new Set<Route>();
  let first = Infinity;
  for (let i = 0; i < troop.count && i * troop.interval < first; i++) {
    troop.prepare(i);
    // Past the dealt journeys the pattern repeats, only later.
    const route = troop.journeys[i]?.route;
    if (!route) break;
    if (!tried.has(route)) first = Math.min(first, i * troop.interval + timeTo(node, route, troop));
    tried.add(route);
  }
  return first;
}

function timeTo(node: Node, route: Route, { pace, speed }: Troop): number {
  if (route.start === node) return 0;
  let clock = 0;
  for (const run of route.runs) {
    const times = pace.timesOf(run, speed);
    const leg = run.legs.findIndex(({ to }) => to === node);
    if (leg >= 0) return (clock + times[leg + 1]!) / pace.rate;
    clock += times.at(-1)!;
  }
  return Infinity;
}
