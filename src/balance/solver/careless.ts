import { setUp, type Command, type Setup } from '../../battle/internal.ts';
import type { Step } from '../../level/schema.ts';
import { Dice } from './Dice.ts';
import type { Field } from './field.ts';
import { Trial, varied } from './Trial.ts';

interface Offer {
  readonly cost: number;
  readonly command: Command;
}

/**
 * A game by a player who, whenever there is gold, builds any type that it pays for on any free place near the road.
 * Once those are all taken, it upgrades as blindly.
 */
export function carelessGame(field: Field, setup: Setup, dice: Dice): { won: boolean; steps: Step[] } {
  const { wares, buildable } = field;
  const trial = new Trial(varied(setup, [], 1));
  const { state } = trial;
  const free = [...field.nearRoad];
  const steps: Step[] = [];
  const offer = (verb: Command['do'], type: number, x: number, y: number): Offer => ({
    cost: wares[type]!.cost,
    command: { do: verb, type: wares[type]!.id, x, y },
  });
  function nextOffers(): Offer[] {
    const [place] = buildable.length > 0 ? free.splice(dice.below(free.length), 1) : [];
    if (place) return buildable.map((type) => offer('build', type, place.x, place.y));
    // A circle of upgrades would otherwise never end.
    const young = state.towers.filter(({ rank }) => rank < wares.length);
    return young.flatMap(({ kind, x, y }) => (wares[kind]?.upgrades ?? []).map((type) => offer('upgrade', type, x, y)));
  }
  const cheapestOf = (offers: Offer[]): number => offers.reduce((least, { cost }) => Math.min(least, cost), Infinity);

  let offers = nextOffers();
  let cheapest = cheapestOf(offers);
  while (!trial.isOver && !trial.isLost) {
    if (cheapest > Math.max(0, state.gold)) {
      trial.step();
      continue;
    }
    const { command } = dice.pick(offers.filter(({ cost }) => cost <= Math.max(0, state.gold)))!;
    trial.step([command]);
    steps.push({ ...command, at: 0 });
    cheapest = cheapestOf((offers = nextOffers()));
  }
  return { won: trial.holds, steps };
}

/** How many of these games are won. Each has dice of its own, from the seed and its number. */
export function carelessWins(field: Field, seed: number, first: number, count: number): number {
  const setup = setUp(field.level);
  const games = Array.from({ length: count }, (_, i) => carelessGame(field, setup, new Dice(seed, first + i)));
  return games.filter(({ won }) => won).length;
}
