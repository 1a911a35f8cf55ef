import { isOverspent, towerCostOf } from '../../towerCost.ts';
import { figure } from '../../wording.ts';
import { defineCheck } from '../check.ts';
import { inLevel } from '../places.ts';
import { tidySum } from '../../geometry.ts';

export const overspent = defineCheck({
  code: 'overspent',
  severity: 'warning',
  find: (level) => (isOverspent(level) ? [towerCostOf(level)] : []),
  describe: (cost, { gold }) => ({
    ...inLevel('gold'),
    text: `The towers cost ${figure(cost)} gold, but the level starts with ${figure(gold)}.`,
    fix: { label: `Start with ${figure(cost)} gold`, apply: (now) => ({ ...now, gold: tidySum(0, cost) }) },
  }),
});
