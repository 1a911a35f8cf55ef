import { EPSILON, Mover, type ModelGroup, type Node, type Route } from '../../core/internal.ts';
import { findItem, findItems } from '../items.ts';
import { networkOf } from '../network.ts';
import { walkingOrder } from '../routes.ts';
import type { Level } from '../schema.ts';
import { modelOf, simulationOf } from '../simulation.ts';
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

export interface Meeting {
  level: Level;
  time: number;
  /** Who is to be there: each group's id and number, and the index of its first enemy to pass. */
  enemies: { id: string; group: number; index: number }[];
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
): Meeting | { refusal: string } {
  const model = modelOf(level);
  const before = simulationOf(level).waves;
  const wanted = new Set(groupIds);
  const groups = model.groups.filter(({ id }) => wanted.has(id));
  const node = model.network.nodeById.get(waypointId);
  if (groups.length < 2) return { refusal: 'Select two or more groups.' };
  if (!node) return { refusal: 'That waypoint does not exist.' };

  const undelayed = new Map<string, number>();
  const enemies: Meeting['enemies'] = [];
  for (const group of groups) {
    const { id, wave } = group;
    const start = waveStarts?.[wave] ?? before[wave]!.start;
    const itsWave = waveName(level, level.waves[wave]!);
    if (start === Infinity) return { refusal: `${itsWave} never starts.` };
    const { arrival, index } = firstArrival(group, node);
    if (arrival === Infinity) {
      const name = groupName(level, findItem(level, 'group', id)!);
      return { refusal: `No enemy of ${name} in ${itsWave} passes ${waypointName(level, waypointId)}.` };
    }
    undelayed.set(id, start + arrival);
    enemies.push({ id, group: group.number, index });
  }
  const time = Math.max(...undelayed.values()) + Math.min(...groups.map(({ delay }) => delay));
  const delayOf = (id: string): number => Number((time - undelayed.get(id)!).toFixed(10));
  const moved = groups.filter(({ id, delay }) => Math.abs(delayOf(id) - delay) > EPSILON);
  if (moved.length === 0) return { level, time, enemies };

  const movedIds = moved.map(({ id }) => id);
  const changed = patchItems(level, 'group', movedIds, ({ id }) => ({ delay: delayOf(id) }));
  const after = simulationOf(changed).waves;
  const fought = waveStarts !== undefined && level.towers.length > 0;
  const shifts = (wave: number): boolean =>
    Math.abs(after[wave]!.start - before[wave]!.start) > EPSILON ||
    // Any change to who is on the field can change when towers clear a wave.
    level.waves.slice(moved[0]!.wave + 1, wave + 1).some((later) => fought && later.after === 'cleared');
  const shifted = groups.find(({ wave }) => shifts(wave));
  if (!shifted) return { level: changed, time, enemies };
  const name = waveName(level, level.waves[shifted.wave]!);
  return {
    refusal: `The start of ${name} depends on the delays that would change. Put the groups in one wave, or start each wave after the one before has started.`,
  };
}

/** Seconds from the group's first spawn until one of its enemies is on the node, and which enemy that is. */
function firstArrival(group: ModelGroup, node: Node): { arrival: number; index: number } {
  const tried = new Set<Route>();
  let first = { arrival: Infinity, index: 0 };
  // Past its period the pattern repeats, only later.
  for (let i = 0; i < group.count && i < group.period(i + 1) && i * group.interval < first.arrival; i++) {
    const route = group.routeOf(i);
    if (route.start === node) return { arrival: 0, index: i };
    if (tried.has(route)) continue;
    tried.add(route);
    const mover = new Mover(route, group);
    for (let legs = 1; legs < route.legCount && mover.leg!.to !== node; legs++) mover.nextLeg();
    const arrival = i * group.interval + mover.ageAtNext;
    if (mover.leg?.to === node && arrival < first.arrival) first = { arrival, index: i };
  }
  return first;
}
