import { compileModel, simulate } from '../core/internal.ts';
import { derived } from './derived.ts';
import { networkOf } from './network.ts';

/** The level compiled for movement. Painting a tile or placing a tower changes none of it. */
export const modelOf = derived(
  (level) => [networkOf(level), level.enemies, level.waves, level.movement, level.tickRate, level.seed],
  (level) => compileModel(level, networkOf(level)),
);

/** The level as it plays with no towers. */
export const simulationOf = derived(
  (level) => [modelOf(level)],
  (level) => simulate(modelOf(level)),
);
