import type { Plan } from '../schema.ts';
import type { Definition } from './definition.ts';
import { listAt, withIds } from './lists.ts';
import { bringNamed } from './pasting.ts';

const PLANS = listAt('plans');

export const planKind: Definition<Plan> = {
  ...PLANS,
  nouns: ['plan'],
  idPrefix: 'plan',
  reorderable: true,
  copy: (level, ids) => ({ plans: withIds(PLANS.all(level), ids) }),
  paste: ({ level }, copied) => ({ kind: 'plan', ...bringNamed(planKind, level, copied) }),
};
