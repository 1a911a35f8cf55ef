import { ChevronLeft, ChevronRight } from 'lucide';
import { useEffect, type ReactElement } from 'react';
import { endRewind, showMoment } from '../../editor/playtest/rewinding.ts';
import type { PlaytestState } from '../../editor/playtest/Playtest.ts';
import { clockText } from '../../level/wording.ts';
import { focusGameMap } from '../keys/focus.ts';
import { useGame } from './context.ts';
import { Control } from './Control.tsx';

export function RewindBar({ moments, index }: NonNullable<PlaytestState['rewinding']>): ReactElement {
  const { playtest, game } = useGame();
  const text = [clockText(game.time), moments[index]!.name].filter(Boolean).join(' · ');
  useEffect(() => focusGameMap, []);
  return (
    <div className="game-rewind" role="group" aria-label="Rewind">
      <b className="figures clip-text" aria-live="polite">
        {text}
      </b>
      <div className="track">
        <Control look="icon" label="Earlier" icon={ChevronLeft} onClick={() => showMoment(playtest, index - 1)} />
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={text}
          max={moments.length - 1}
          value={index}
          onChange={({ target }) => showMoment(playtest, target.valueAsNumber)}
        />
        <Control look="icon" label="Later" icon={ChevronRight} onClick={() => showMoment(playtest, index + 1)} />
      </div>
      <Control look="quiet" label="Cancel" keys="Escape" onClick={() => endRewind(playtest, false)} />
      <Control look="primary" label="Play from here" keys="Enter" onClick={() => endRewind(playtest, true)} />
    </div>
  );
}
