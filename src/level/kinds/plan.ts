import type { Plan, Step } from '../schema.ts';
import { counted } from '../wording.ts';
import type { Definition } from './definition.ts';
import { idsOf, PLANS, withIds } from './lists.ts';
import { withSlotEffects } from './marker.ts';
import { bringNamed } from './pasting.ts';
import { namedBySteps } from './references.ts';
import { towerTypeKind } from './tower.ts';

export const planKind: Definition<Plan> = {
  ...PLANS,
  nouns: ['plan'],
  idPrefix: 'plan',
  reorderable: true,
  copy(level, ids) {
    const plans = withIds(PLANS.all(level), ids);
    const types = plans.flatMap(({ steps }) => steps.flatMap(({ type }) => type ?? []));
    return { plans, ...towerTypeKind.copy(level, types) };
  },
  paste(into, copied) {
    const { level, idOf, effects } = bringNamed(towerTypeKind, into.level, copied, true);
    const waves = new Set(idsOf(level.waves));
    const adopt = ({ type, wave, ...step }: Step): Step => ({
      ...step,
      ...(type !== undefined && { type: idOf.get(type) ?? type }),
      ...(wave !== undefined && waves.has(wave) && { wave }),
    });
    const plans = PLANS.all(copied).map((plan) => ({ ...plan, steps: plan.steps.map(adopt) }));
    const { ids, level: pasted } = bringNamed(planKind, level, { ...copied, plans });
    const freed = namedBySteps(copied, 'wave').filter((wave) => !waves.has(wave)).length;
    if (freed > 0) effects.push(`${counted(freed, 'step no longer waits', 'steps no longer wait')} for a wave.`);
    return { kind: 'plan', ids, level: pasted, effects: [...effects, ...withSlotEffects(level, pasted).effects] };
  },
};
