import { PlanTester } from '../../../dist/lib/balance/solver/PlanTester.js';
import { carelessGame } from '../../../dist/lib/balance/solver/careless.js';
import { SeededRandom } from '../../../dist/lib/balance/solver/SeededRandom.js';
import { searchSpaceOf } from '../../../dist/lib/balance/solver/searchSpace.js';
import { marginAt, NO_RUNG, RUNG_OF_ONE } from '../../../dist/lib/balance/solver/ladder.js';
import { purchasesOf } from '../../../dist/lib/balance/solver/purchases.js';
import { greedyPreferences, extendGreedily } from '../../../dist/lib/balance/solver/greedy.js';
import { median } from '../measure.js';

const RANDOM_GAMES = 5;
/** A plan that loses at this part of the best margin so far is taken not to beat it. */
const HOPELESS = 0.9;

/** The margin of the best of three greedy players, and the median of a few careless games. */
export function rivalMargins(level) {
  const marginOf = (space, plan) => marginAt(new PlanTester(space).marginFinderOf(plan).highest(RUNG_OF_ONE));
  const space = searchSpaceOf({ ...level, plans: [] }, []);
  const { setup } = new PlanTester(space);
  const random = Array.from({ length: RANDOM_GAMES }, (_, game) => {
    const { steps } = carelessGame(space, setup, new SeededRandom(game));
    const own = searchSpaceOf(space.level, [steps]);
    return marginOf(own, purchasesOf(own, setup, steps));
  });
  const greedy = greedyPreferences(space).map((preferences) => marginOf(space, extendGreedily(space, [], preferences)));
  return { greedy: Math.max(...greedy), random: median(random) };
}

/** Every order of builds and upgrades that all the level's gold could pay for, on every slot. */
function* everyPlan(space, plan = [], gold = space.earnings.at(-1)) {
  yield plan;
  for (const site of space.sites.keys()) {
    const standing = plan.findLast((purchase) => purchase.site === site);
    for (const type of standing ? space.towerTypes[standing.type].upgrades : space.buildable) {
      const { cost } = space.towerTypes[type];
      if (cost <= gold) yield* everyPlan(space, [...plan, { site, type }], gold - cost);
    }
  }
}

/** The best margin of them all, and how many there are. */
export function bestOfEveryPlan(level) {
  const tester = new PlanTester({ ...searchSpaceOf(level, []), sites: level.markers.map(({ x, y }) => ({ x, y })) });
  let [best, plans] = [NO_RUNG, 0];
  for (const plan of everyPlan(tester.space)) {
    plans++;
    const finder = tester.marginFinderOf(plan);
    if (finder.succeedsAt(marginAt(Math.max(0, best)) * HOPELESS)) best = Math.max(best, finder.highest(best));
  }
  return { margin: marginAt(best), plans };
}
