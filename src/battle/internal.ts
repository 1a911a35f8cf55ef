// What the rest of Marchline uses of the engine. Only index.ts is published, and only that is a promise.

export * from './index.ts';
export { hitDamage, hitsToKill, mayHit, resistanceOf } from './damage.ts';
export { DEFAULTS, SLOT } from './defaults.ts';
export { isDone, moveBetweenTicks, step } from './engine.ts';
export { fullHealthOf, setUp, type Setup } from './setup.ts';
export { checkpointOf, locate, restore, startOf, type Checkpoint, type State } from './state.ts';
export { playUnopposed } from './unopposed.ts';
