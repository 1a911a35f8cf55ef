import type { Point } from '../geometry.ts';
import type { Definition, MapDefinition, Selectable } from './definition.ts';
import { enemyKind } from './enemy.ts';
import { groupKind } from './group.ts';
import { linkKind } from './link.ts';
import { markerKind } from './marker.ts';
import { pathKind } from './path.ts';
import { planKind } from './plan.ts';
import { stepKind } from './step.ts';
import { towerKind, towerTypeKind } from './tower.ts';
import { waveKind } from './wave.ts';
import { waypointKind } from './waypoint.ts';

/** Where items of two kinds share a spot on the map, the kind listed first is picked. */
const DEFINITIONS = {
  path: pathKind,
  waypoint: waypointKind,
  enemy: enemyKind,
  wave: waveKind,
  group: groupKind,
  towerType: towerTypeKind,
  tower: towerKind,
  marker: markerKind,
  plan: planKind,
};

export type Kind = keyof typeof DEFINITIONS;
/** Links and steps can be selected too, though the file gives them no id. */
export type SelectableKind = Kind | 'link' | 'step';
/** Everything in a level that has an id, by kind. */
export type Items = { [K in Kind]: ReturnType<(typeof DEFINITIONS)[K]['all']>[number] };
export type KindWith<Field extends string> = { [K in Kind]: Field extends keyof Items[K] ? K : never }[Kind];
export type MapKind = KindWith<'x'>;

export const KINDS: { [K in Kind]: Definition<Items[K]> } = DEFINITIONS;
export const SELECTABLE: Record<SelectableKind, Selectable<{ id: string }>> = {
  ...DEFINITIONS,
  link: linkKind,
  step: stepKind,
};
export const ALL_KINDS = Object.keys(KINDS) as Kind[];
export const MAP_KINDS = ALL_KINDS.filter(isMapKind);

export function isKind(name: unknown): name is Kind {
  return typeof name === 'string' && Object.hasOwn(KINDS, name);
}

export function isMapKind(name: string): name is MapKind {
  return isKind(name) && 'hit' in KINDS[name];
}

export function mapKind(kind: MapKind): MapDefinition<Point & { id: string }> {
  return DEFINITIONS[kind];
}
