import { setUp } from '../../battle/internal.ts';
import { whyUnplayable } from '../../editor/playtest/briefing.ts';
import { buildableTypes } from '../../level/edits/steps.ts';
import type { Level } from '../../level/schema.ts';
import { modelOf } from '../../level/simulation.ts';

/** What the sender should know of the game that a level makes. */
export function gameCautions(level: Level): string[] {
  const refusal = whyUnplayable(level, setUp({ ...level, plans: [] }, modelOf(level)));
  if (refusal) return [`Nobody can play this level yet. ${refusal.text}`];
  if (buildableTypes(level).length > 0) return [];
  return ['The level has no towers to build, so the player picks ready-made ones and the starting gold.'];
}
