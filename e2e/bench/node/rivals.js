import { Arena } from '../../../dist/lib/balance/solver/Arena.js';
import { carelessGame } from '../../../dist/lib/balance/solver/careless.js';
import { Dice } from '../../../dist/lib/balance/solver/Dice.js';
import { survey } from '../../../dist/lib/balance/solver/field.js';
import { marginAt, NO_RUNG, RUNG_OF_ONE } from '../../../dist/lib/balance/solver/ladder.js';
import { purchasesOf } from '../../../dist/lib/balance/solver/purchases.js';
import { greedyTastes, shop } from '../../../dist/lib/balance/solver/shopper.js';
import { median } from '../measure.js';

const RANDOM_GAMES = 5;
/** A plan that loses at this part of the best margin so far is taken not to beat it. */
const HOPELESS = 0.9;

/** The margin of the best of three greedy players, and the median of a few careless games. */
export function rivalMargins(level) {
  const marginOf = (field, plan) => marginAt(new Arena(field).gaugeOf(plan).highest(RUNG_OF_ONE));
  const field = survey({ ...level, plans: [] }, []);
  const { setup } = new Arena(field);
  const random = Array.from({ length: RANDOM_GAMES }, (_, game) => {
    const { steps } = carelessGame(field, setup, new Dice(game));
    const own = survey(field.level, [steps]);
    return marginOf(own, purchasesOf(own, setup, steps));
  });
  const greedy = greedyTastes(field).map((taste) => marginOf(field, shop(field, [], taste)));
  return { greedy: Math.max(...greedy), random: median(random) };
}

/** Every order of builds and upgrades that all the level's gold could pay for, on every slot. */
function* everyPlan(field, plan = [], gold = field.earnings.at(-1)) {
  yield plan;
  for (const site of field.sites.keys()) {
    const standing = plan.findLast((purchase) => purchase.site === site);
    for (const type of standing ? field.wares[standing.type].upgrades : field.buildable) {
      const { cost } = field.wares[type];
      if (cost <= gold) yield* everyPlan(field, [...plan, { site, type }], gold - cost);
    }
  }
}

/** The best margin of them all, and how many there are. */
export function bestOfEveryPlan(level) {
  const arena = new Arena({ ...survey(level, []), sites: level.markers.map(({ x, y }) => ({ x, y })) });
  let [best, plans] = [NO_RUNG, 0];
  for (const plan of everyPlan(arena.field)) {
    plans++;
    const gauge = arena.gaugeOf(plan);
    if (gauge.succeedsAt(marginAt(Math.max(0, best)) * HOPELESS)) best = Math.max(best, gauge.highest(best));
  }
  return { margin: marginAt(best), plans };
}
