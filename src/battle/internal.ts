// What the rest of Marchline uses of the engine. Only index.ts is published, and only that is a promise.

export * from './index.ts';
export { checkpointOf, restore, type Checkpoint } from './checkpoint.ts';
export { hitDamage, hitsToKill, mayHit, resistanceOf } from './damage.ts';
export { CHOICES, DEFAULTS, SLOT } from './defaults.ts';
export { closeTick, isDone, moveBetweenTicks, openTick, step } from './engine.ts';
export { familiesOf, type Family } from './families.ts';
export { MOST_WORK_A_TICK, Overload } from './overload.ts';
export type { Places, Site } from './places.ts';
export type { TowerType as BattleTowerType } from './unitTypes.ts';
export { act, canPay } from './rules/act.ts';
export { judge, refundOf } from './rules/build.ts';
export { enemiesWithChildren, fullHealthOf, hasTooManyChildren, setUp, withPlan, type Setup } from './setup.ts';
export { slotFinder } from './slots.ts';
export { locate, startOf, takeOver, type Enemy as EnemyState, type State } from './state.ts';
export type { TowerState } from './towers.ts';
export { playUnopposed } from './unopposed.ts';
export { shotsInFlight } from './view.ts';
