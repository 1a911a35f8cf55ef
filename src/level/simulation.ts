import { compileModel } from '../core/model.ts';
import { simulateModel } from '../core/simulation.ts';
import type { FullSimulation } from '../core/simulation.ts';
import { derived } from './derived.ts';
import { networkOf, roadsOf } from './network.ts';
import type { Level } from './schema.ts';

/** All that movement depends on. Painting a tile or placing a tower changes none of it. */
export function movementInputs({ paths, enemies, waves, movement, tickRate, seed }: Level): unknown[] {
  return [paths, enemies, waves, movement, tickRate, seed];
}

/** The level as it plays with no towers. */
export const simulationOf = derived(
  (level) => [networkOf(level), ...movementInputs(level)],
  (level): FullSimulation => simulateModel(compileModel(level, networkOf(level), roadsOf(level))),
);
