import type { ReactElement } from 'react';
import type { Level, Step } from '../src/level/schema.ts';
import { levelName } from '../src/level/wording.ts';
import '../src/ui/theme.css';

export interface GameScreenProps {
  level: Level;
  /** Without it there is no way out, as in a page that holds only the game. */
  onLeave?: () => void;
  /** Takes the game as a plan's steps. `level` has any ready-made towers that the player took. */
  onKeep?: (steps: readonly Step[], level: Level) => void;
}

/** A level as a game that fills the window. It needs no editor and no storage, and brings its own styles. */
export function GameScreen({ level }: GameScreenProps): ReactElement {
  return <main aria-label="Game">{levelName(level)}</main>;
}
