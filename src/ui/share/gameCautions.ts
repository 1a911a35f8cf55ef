import { whyUnplayable } from '../../editor/playtest/briefing.ts';
import { gameSetupOf } from '../../editor/playtest/Game.ts';
import { buildableTypes } from '../../level/edits/steps.ts';
import type { Level } from '../../level/schema.ts';

/** What the sender should know of the game that a level makes. */
export function gameCautions(level: Level): string[] {
  const refusal = whyUnplayable(level, gameSetupOf(level));
  if (refusal) return [`Nobody can play this level yet. ${refusal.text}`];
  if (buildableTypes(level).length > 0) return [];
  return ['The level has no towers to build, so the player picks ready-made ones and the starting gold.'];
}
