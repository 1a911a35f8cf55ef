import { useMemo, useState, type ReactElement } from 'react';
import { setUp } from '../src/battle/internal.ts';
import { GameCanvas } from '../src/canvas/game/GameCanvas.tsx';
import { whyUnplayable } from '../src/editor/playtest/briefing.ts';
import type { PlayedGame } from '../src/editor/playtest/keep.ts';
import { Playtest } from '../src/editor/playtest/Playtest.ts';
import { Viewer } from '../src/editor/playtest/Viewer.ts';
import type { Level } from '../src/level/schema.ts';
import { modelOf } from '../src/level/simulation.ts';
import '../src/ui/theme.css';
import { GameLayout, Unplayable } from '../src/ui/playtest/GameLayout.tsx';

export interface GameScreenProps {
  level: Level;
  /** The id of the plan that is offered first for a start from a later wave, or null for none. By default the level's first. */
  plan?: string | null;
  /** Without it there is no way out, as in a page that holds only the game. */
  onLeave?: () => void;
  /** Without it a game cannot be kept as a plan. */
  onKeep?: (game: PlayedGame) => void;
}

/** A level as a game that fills the window. It needs no editor and no storage, and brings its own styles. */
export function GameScreen({ level: given, plan, onLeave, onKeep }: GameScreenProps): ReactElement {
  const [withTowers, setLevel] = useState<Level>();
  const level = withTowers ?? given;
  const made = useMemo(() => {
    const setup = setUp({ ...level, plans: [] }, modelOf(level));
    return whyUnplayable(level, setup) ?? { playtest: new Playtest(level, setup), viewer: new Viewer(level) };
  }, [level]);
  if ('title' in made) return <Unplayable remark={made} onLeave={onLeave} />;
  const { playtest, viewer } = made;
  const played = ({ game } = playtest.state): PlayedGame => ({ played: level, steps: game.steps(), time: game.time });
  const keep = onKeep && (() => onKeep(played()));
  const firstPlan = plan === undefined ? level.plans?.[0]?.id : (plan ?? undefined);
  return (
    <GameLayout host={{ playtest, viewer, firstPlan, leave: onLeave, keep, setLevel }}>
      <GameCanvas playtest={playtest} viewer={viewer} />
    </GameLayout>
  );
}
