import { setUp, type Command, type Setup } from '../../battle/internal.ts';
import type { Step } from '../../level/schema.ts';
import { SeededRandom } from './SeededRandom.ts';
import type { SearchSpace } from './searchSpace.ts';
import { Trial, varied } from './Trial.ts';

interface Offer {
  readonly cost: number;
  readonly command: Command;
}

/**
 * A game by a player who, whenever there is gold, builds any type that it pays for on any free place near the road.
 * Once those are all taken, it upgrades as blindly.
 */
function carelessGame(space: SearchSpace, setup: Setup, random: SeededRandom): { won: boolean; steps: Step[] } {
  const { towerTypes, buildable } = space;
  const trial = new Trial(varied(setup, [], 1));
  const { state } = trial;
  const free = [...space.nearRoad];
  const steps: Step[] = [];
  const offer = (verb: Command['do'], type: number, x: number, y: number): Offer => ({
    cost: towerTypes[type]!.cost,
    command: { do: verb, type: towerTypes[type]!.id, x, y },
  });
  function nextOffers(): Offer[] {
    const [place] = buildable.length > 0 ? free.splice(random.below(free.length), 1) : [];
    if (place) return buildable.map((type) => offer('build', type, place.x, place.y));
    // A circle of upgrades would otherwise never end.
    const young = state.towers.filter(({ rank }) => rank < towerTypes.length);
    return young.flatMap(({ typeIndex, x, y }) =>
      (towerTypes[typeIndex]?.upgrades ?? []).map((type) => offer('upgrade', type, x, y)),
    );
  }
  const cheapestOf = (offers: Offer[]): number => offers.reduce((least, { cost }) => Math.min(least, cost), Infinity);

  let offers = nextOffers();
  let cheapest = cheapestOf(offers);
  while (!trial.isOver && !trial.isLost) {
    if (cheapest > Math.max(0, state.gold)) {
      trial.step();
      continue;
    }
    const { command } = random.pick(offers.filter(({ cost }) => cost <= Math.max(0, state.gold)))!;
    trial.step([command]);
    steps.push({ ...command, at: 0 });
    cheapest = cheapestOf((offers = nextOffers()));
  }
  return { won: trial.holds, steps };
}

/** How many of these games are won. Each has random numbers of its own, from the seed and its number. */
export function carelessWins(space: SearchSpace, seed: number, first: number, count: number): number {
  const setup = setUp(space.level);
  const games = Array.from({ length: count }, (_, i) => carelessGame(space, setup, new SeededRandom(seed, first + i)));
  return games.filter(({ won }) => won).length;
}
