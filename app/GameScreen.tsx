import { useImperativeHandle, useMemo, useState, type ReactElement, type Ref } from 'react';
import { GameCanvas } from '../src/canvas/game/GameCanvas.tsx';
import { whyUnplayable } from '../src/editor/playtest/briefing.ts';
import { gameSetupOf } from '../src/editor/playtest/Game.ts';
import type { PlayedGame } from '../src/editor/playtest/keep.ts';
import type { OfferedPlans } from '../src/editor/playtest/laterWave.ts';
import { Playtest } from '../src/editor/playtest/Playtest.ts';
import { Viewer } from '../src/editor/playtest/Viewer.ts';
import type { Level } from '../src/level/schema.ts';
import '../src/ui/theme.css';
import { GameLayout, Unplayable } from '../src/ui/playtest/GameLayout.tsx';

interface GameScreenProps {
  level: Level;
  /** What a start from a later wave can build on. By default the level's own plans. */
  plans?: OfferedPlans;
  ref?: Ref<Playtest | null>;
  /** Without it there is no way out, as in a page that holds only the game. */
  onLeave?: () => void;
  /** Without it a game cannot be kept as a plan. */
  onKeep?: (game: PlayedGame) => void;
}

/** A level as a game that fills the window. It needs no editor and no storage, and brings its own styles. */
export function GameScreen({ level: given, plans, ref, onLeave, onKeep }: GameScreenProps): ReactElement {
  const [withTowers, setLevel] = useState<Level>();
  const level = withTowers ?? given;
  const made = useMemo(() => {
    const setup = gameSetupOf(level);
    return whyUnplayable(level, setup) ?? { playtest: new Playtest(level, setup), viewer: new Viewer(level) };
  }, [level]);
  useImperativeHandle<Playtest | null, Playtest | null>(ref, () => ('title' in made ? null : made.playtest), [made]);
  if ('title' in made) return <Unplayable remark={made} onLeave={onLeave} />;
  const { playtest, viewer } = made;
  const played = ({ game } = playtest.state): PlayedGame => ({ played: level, steps: game.steps(), time: game.time });
  const keep = onKeep && (() => onKeep(played()));
  const offered = plans ?? { all: level.plans ?? [], preferred: level.plans?.[0] };
  return (
    <GameLayout host={{ playtest, viewer, offered, leave: onLeave, keep, setLevel }}>
      <GameCanvas playtest={playtest} viewer={viewer} />
    </GameLayout>
  );
}
