import { findItem } from './items.ts';
import { placeOf, readPlan, stageOf } from './planTowers.ts';
import type { Level, Plan } from './schema.ts';
import { figure, nameOf, waveName } from './wording.ts';

/** As in `Build Archer`, `Upgrade to Longbow` or `Sell Longbow`. `called` is the index of the wave that a call started. */
export function stepName(level: Level, plan: Plan, index: number, called = -1): string {
  const step = plan.steps[index]!;
  const wave = level.waves[called];
  if (step.do === 'call') return `Call ${wave ? waveName(level, wave) : 'the next wave'}`;
  const tower = readPlan(level, plan).towerOf[index];
  const type =
    step.do === 'sell' ? tower && stageOf(level, plan, tower, index).type : findItem(level, 'towerType', step.type);
  return `${{ build: 'Build', upgrade: 'Upgrade to', sell: 'Sell' }[step.do]} ${type ? nameOf(type) : 'a tower'}`;
}

/** Its name and its place. */
export function stepText(level: Level, plan: Plan, index: number): string {
  const place = placeOf(plan.steps[index]!);
  return stepName(level, plan, index) + (place ? ` at ${figure(place.x)}, ${figure(place.y)}` : '');
}
