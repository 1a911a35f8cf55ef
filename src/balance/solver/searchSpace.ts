import { setUp, type BattleLevel, type Setup } from '../../battle/internal.ts';
import { clamp, type Point } from '../../level/geometry.ts';
import { isSlot } from '../../level/markers.ts';
import type { Level, Step } from '../../level/schema.ts';
import { roadsOf } from './roads.ts';
import { bestOf, freePlaces, weigh, type Site, type Weighed } from './sites.ts';
import { damageTo, earningsOf, threatsOf, type Threat } from './threats.ts';

/** The search chooses among a few more places than the gold could fill. */
const SITES = { least: 24, most: 150, aTower: 1.5 };
const MOST_CARELESS_PLACES = 400;

/** A tower type, as something to buy. Types go by their index in the level. */
export interface SearchedType {
  readonly id: string;
  readonly cost: number;
  readonly upgrades: readonly number[];
}

/** All that a search knows of a level before it plays it, as plain data. */
export interface SearchSpace {
  readonly level: BattleLevel;
  readonly towerTypes: readonly SearchedType[];
  readonly buildable: readonly number[];
  readonly sites: readonly Site[];
  /** The free places that a careless player chooses among. */
  readonly nearRoad: readonly Point[];
  /** After the starting towers, and by the end of each stage if every enemy is killed. */
  readonly gold: number;
  readonly earnings: readonly number[];
  readonly threats: readonly Threat[];
  /** For each site, each type and each threat: the part of its health that such a tower could take. */
  readonly shares: Float32Array;
}

export function sharesAt({ towerTypes, threats, shares }: SearchSpace, site: number, type: number): Float32Array {
  const start = (site * towerTypes.length + type) * threats.length;
  return shares.subarray(start, start + threats.length);
}

function searchedTypesOf({ towerTypes, towerTypeById }: Setup): SearchedType[] {
  return towerTypes
    .slice(0, -1)
    .map(({ id, cost, upgrades }) => ({ id, cost, upgrades: upgrades.flatMap((to) => towerTypeById.get(to) ?? []) }));
}

/** `known` are the plans that the search will start from, whose places it must have among its own. */
export function searchSpaceOf(level: Level, known: readonly (readonly Step[])[]): SearchSpace {
  const setup = setUp(level);
  const types = setup.towerTypes.slice(0, -1);
  const towerTypes = searchedTypesOf(setup);
  const buildable = types.filter((type) => type.buildable).map(({ number }) => number);
  const roads = roadsOf(setup);
  const threats = threatsOf(setup, roads);
  const earnings = earningsOf(setup);
  const usualDps = buildable.reduce(
    (sum, type) => sum + (types[type]!.damage * types[type]!.rate) / buildable.length,
    0,
  );
  const shareOf = ({ stays }: Weighed, type: number, threat: Threat): number => {
    const stay = stays[type]![threat.road]! * (roads[threat.road]!.speed / threat.speed || 1);
    return damageTo(setup, threat, types[type]!, Math.min(stay, 3600), usualDps) / threat.health;
  };

  const slots = level.markers?.filter(isSlot) ?? [];
  const weighed = (places: readonly Point[]): Weighed[] => places.map((place) => weigh(place, types, roads));
  const free = weighed(freePlaces(setup, slots, roads)).filter(({ stays }) => stays.some((each) => each.some(Boolean)));
  const cheapest = Math.min(...buildable.map((type) => Math.max(0, towerTypes[type]!.cost)));
  const most = clamp((SITES.aTower * earnings.at(-1)!) / cheapest || SITES.most, SITES.least, SITES.most);
  const worths = [
    ...buildable.map((type) => (place: Weighed) => threats.reduce((sum, each) => sum + shareOf(place, type, each), 0)),
    ...roads.map((_, road) => (place: Weighed) => place.stays.reduce((sum, stays) => sum + stays[road]!, 0)),
  ];
  const built = known.flat().flatMap(({ do: verb, x, y }) => (verb === 'build' ? { x: x!, y: y! } : []));
  const chosen = [...built.slice(0, SITES.most), ...bestOf(free, worths, most)];
  const upgradable = setup.towers.filter(({ typeIndex }) => typeIndex < towerTypes.length).slice(0, SITES.most);
  const sites: Site[] = [
    ...upgradable.map(({ x, y, typeIndex }) => ({ x, y, standing: typeIndex })),
    ...(buildable.length > 0 && chosen.length > 0 ? freePlaces(setup, chosen, roads) : []),
  ];
  const shares = weighed(sites).flatMap((place) =>
    types.flatMap(({ number }) => threats.map((threat) => shareOf(place, number, threat))),
  );
  const near = free.filter(({ isNearRoad }) => isNearRoad);
  const careless = slots.length > 0 || near.length === 0 ? free : near;
  const nearRoad = careless
    .filter((_, i) => i % Math.ceil(careless.length / MOST_CARELESS_PLACES) === 0)
    .map(({ x, y }) => ({ x, y }));
  const { gold } = setup;
  return { level, towerTypes, buildable, sites, nearRoad, gold, earnings, threats, shares: Float32Array.from(shares) };
}
