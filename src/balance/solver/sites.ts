import type { BattleTowerType, Setup } from '../../battle/internal.ts';
import { cellAt, pointKey, type Point } from '../../level/geometry.ts';
import { SeededRandom } from './SeededRandom.ts';
import type { Road } from './roads.ts';

const MOST_PLACES_WEIGHED = 2000;
/** Cells from the road. A tower that reaches further is still best near it. */
const FURTHEST_CELL = 6;
const NEAR_THE_ROAD = 2;

/** A place where a plan may build, or may upgrade a tower that stands from the start. */
export interface Site extends Point {
  /** The index of that tower's type. */
  readonly standing?: number;
}

/** A free place, with the seconds that each road's enemy spends in reach of each tower type there. */
export interface Weighed extends Point {
  readonly stays: readonly Float64Array[];
  readonly isNearRoad: boolean;
}

function cellsAround(roads: readonly Road[], reach: number): Point[] {
  const onRoad = new Map<string, Point>();
  for (const cell of roads.flatMap(({ samples }) => samples.map(cellAt))) onRoad.set(pointKey(cell), cell);
  const cells = new Map<string, Point>();
  for (const middle of onRoad.values()) {
    for (let y = middle.y - reach; y <= middle.y + reach; y++)
      for (let x = middle.x - reach; x <= middle.x + reach; x++) cells.set(pointKey({ x, y }), { x, y });
  }
  return [...cells.values()];
}

/** The slots or, in a level with none, the cells around the roads, if a tower may be built there. */
export function freePlaces(setup: Setup, slots: readonly Point[], roads: readonly Road[]): Point[] {
  const { places, towers, towerTypes } = setup;
  const reach = Math.min(FURTHEST_CELL, Math.ceil(Math.max(...towerTypes.map(({ range }) => range))));
  const taken = new Set(towers.map((tower) => places.siteOf(tower).key));
  const free = (slots.length > 0 ? slots : cellsAround(roads, reach)).flatMap((point) => {
    const site = places.at(point);
    return typeof site === 'string' || taken.has(site.key) || !taken.add(site.key) ? [] : { x: site.x, y: site.y };
  });
  const random = new SeededRandom();
  return free.filter(() => random.next() * free.length < MOST_PLACES_WEIGHED);
}

export function weigh(place: Point, types: readonly BattleTowerType[], roads: readonly Road[]): Weighed {
  const longest = Math.max(NEAR_THE_ROAD, ...types.map(({ range }) => range));
  const stays = types.map(() => new Float64Array(roads.length));
  let nearest = Infinity;
  roads.forEach(({ samples }, road) => {
    for (const { x, y, seconds } of samples) {
      const distance = Math.sqrt((x - place.x) * (x - place.x) + (y - place.y) * (y - place.y));
      if (distance > longest) continue;
      nearest = Math.min(nearest, distance);
      for (const { number, minRange, range } of types)
        if (distance >= minRange && distance <= range) stays[number]![road]! += seconds;
    }
  });
  return { x: place.x, y: place.y, stays, isNearRoad: nearest <= NEAR_THE_ROAD + 0.1 };
}

/** The best few, taken in turn from each ranking, so that no road and no kind of tower is left without. */
export function bestOf(
  places: readonly Weighed[],
  worths: readonly ((place: Weighed) => number)[],
  most: number,
): Weighed[] {
  const rankings = worths.map((worthOf) =>
    places
      .map((place) => ({ place, worth: worthOf(place) }))
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth),
  );
  const best = new Set<Weighed>();
  for (let rank = 0; rank < places.length; rank++) {
    for (const ranking of rankings) if (best.size < most && ranking[rank]) best.add(ranking[rank]!.place);
  }
  return [...best];
}
