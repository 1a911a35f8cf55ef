import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { OfferedPlans } from '../../editor/playtest/laterWave.ts';
import type { Playtest, PlaytestState } from '../../editor/playtest/Playtest.ts';
import type { Viewer } from '../../editor/playtest/Viewer.ts';
import type { Level } from '../../level/schema.ts';

/** A game, and what the page around it offers. */
export interface GameHost {
  playtest: Playtest;
  viewer: Viewer;
  offered: OfferedPlans;
  leave: (() => void) | undefined;
  keep: (() => void) | undefined;
  /** Starts over with another level. */
  setLevel: (level: Level) => void;
}

export const GameContext = createContext<GameHost | undefined>(undefined);

/** Renders again whenever the game's store is set. */
export function useGame(): GameHost & PlaytestState & { level: Level } {
  const host = use(GameContext)!;
  return { ...host, ...useStore(host.playtest.store), level: host.playtest.level };
}

export function askToLeave({ playtest, leave }: GameHost): void {
  if (leave) void playtest.mayLeave().then((may) => may && leave());
}
