import type { Leg, Node } from '../../core/internal.ts';
import { derived } from '../derived.ts';
import type { Group, Level, Marker, Wave } from '../schema.ts';
import { nameOf, quote, waveName } from '../wording.ts';
import type { Where } from './check.ts';

type Place = Where['place'];

export function inLevel(...place: Place): Where {
  return { subject: { kind: 'level', id: '' }, place };
}

export function atNode({ id, x, y, path, order }: Node, ...field: Place): Where {
  return { subject: { kind: 'waypoint', id }, at: { x, y }, place: ['paths', path, 'waypoints', order, ...field] };
}

/** A leg is written in a file as a link, or as the waypoint it leaves. */
export function atLeg({ from, link }: Leg): Where {
  return link < 0 ? atNode(from) : atNode(from, 'links', link);
}

export function atEnemy({ enemies }: Level, index: number, ...field: Place): Where {
  return { subject: { kind: 'enemy', id: enemies[index]!.id }, place: ['enemies', index, ...field] };
}

export function atTowerType({ towerTypes }: Level, index: number, ...field: Place): Where {
  return { subject: { kind: 'towerType', id: towerTypes[index]!.id }, place: ['towerTypes', index, ...field] };
}

export function atTower({ towers }: Level, index: number, ...field: Place): Where {
  const { id, x, y } = towers[index]!;
  return { subject: { kind: 'tower', id }, at: { x, y }, place: ['towers', index, ...field] };
}

export function atMarker({ markers }: Level, index: number, ...field: Place): Where {
  const { id, x, y } = markers![index]!;
  return { subject: { kind: 'marker', id }, at: { x, y }, place: ['markers', index, ...field] };
}

/** In quotes, since a map's slots are often named by a plain word such as "tower". */
export function slotTitle({ name }: Marker): string {
  return name ? `The slot ${quote(name)}` : 'A slot';
}

export function pathName(level: Level, node: Node): string {
  return nameOf(level.paths[node.path]!);
}

/** Reads as `waypointName` does, without its search. */
export function nodeName(level: Level, node: Node): string {
  return `${pathName(level, node)} · ${node.order + 1}`;
}

export function legName(level: Level, { from, to }: Leg): string {
  return `The leg from ${nodeName(level, from)} to ${from.path === to.path ? to.order + 1 : nodeName(level, to)}`;
}

export interface PlacedGroup {
  group: Group;
  wave: Wave;
  waveIndex: number;
  order: number;
}

/** Every group, in file order. */
export const placedGroups = derived(
  ({ waves }) => [waves],
  ({ waves }): PlacedGroup[] =>
    waves.flatMap((wave, waveIndex) => wave.groups.map((group, order) => ({ group, wave, waveIndex, order }))),
);

export function atGroup({ group, waveIndex, order }: PlacedGroup, ...field: Place): Where {
  return { subject: { kind: 'group', id: group.id }, place: ['waves', waveIndex, 'groups', order, ...field] };
}

export function groupTitle(level: Level, { wave, order }: PlacedGroup): string {
  return `Group ${order + 1} of ${waveName(level, wave)}`;
}

/** For each path, whether a group starts on it. */
export const pathsInUse = derived(
  ({ paths, waves }) => [paths, waves],
  (level): boolean[] => {
    const used = new Set(placedGroups(level).map(({ group }) => group.path));
    return level.paths.map(({ id }) => used.has(id));
  },
);
