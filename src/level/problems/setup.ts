import { setUp } from '../../battle/internal.ts';
import { derived } from '../derived.ts';
import { modelOf } from '../simulation.ts';

/** The level as the engine reads it, without a plan. */
export const setupOf = derived(
  (level) => [
    modelOf(level),
    level.grid,
    level.tiles,
    level.markers,
    level.towerTypes,
    level.towers,
    level.gold,
    level.refund,
  ],
  (level) => setUp({ ...level, plans: [] }, modelOf(level)),
);
