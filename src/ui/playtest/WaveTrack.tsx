import { Check } from 'lucide';
import type { ReactElement } from 'react';
import type { Game } from '../../editor/playtest/Game.ts';
import { clamp } from '../../level/geometry.ts';
import { counted, figure, waveName } from '../../level/wording.ts';
import { Icon } from '../primitives/Icon.tsx';
import { useGame } from './context.ts';
import './waveTrack.css';

/** Of a level with more, those around the current one. */
const MOST_SHOWN = 15;
const STAGE_WORDS = { ahead: 'to come', fought: 'under way', cleared: 'cleared' };

function stageOf({ waves }: Game, wave: number): keyof typeof STAGE_WORDS {
  if (wave >= waves.started) return 'ahead';
  return waves.left[wave]! > 0 ? 'fought' : 'cleared';
}

/** Every wave in a row, with the lives that each has taken. */
export function WaveResults(): ReactElement {
  const { playtest, level, game } = useGame();
  const first = clamp(playtest.currentWave - (MOST_SHOWN >> 1), 0, Math.max(0, level.waves.length - MOST_SHOWN));
  return (
    <ul className="game-waves figures" aria-label="Waves">
      {level.waves.slice(first, first + MOST_SHOWN).map((wave, i) => {
        const stage = stageOf(game, first + i);
        const lost = game.livesLost[first + i]!;
        const cost = lost > 0 ? `, took ${counted(lost, 'life', 'lives')}` : '';
        const words = `${waveName(level, wave)}: ${STAGE_WORDS[stage]}${cost}`;
        return (
          <li key={first + i} title={words} aria-label={words} data-stage={stage} data-lost={lost > 0 || undefined}>
            {lost > 0 ? `−${figure(lost)}` : stage === 'cleared' ? <Icon icon={Check} size={13} /> : first + i + 1}
          </li>
        );
      })}
    </ul>
  );
}

/** Above the map: which wave this is, how much is left of it, and how the others went. */
export function WaveTrack(): ReactElement {
  const { playtest, level, game } = useGame();
  const index = playtest.currentWave;
  const { left, started } = game.waves;
  const enemies = left.slice(0, started).reduce((sum, each) => sum + each, 0);
  const rest = enemies === Infinity ? 'endless' : enemies > 0 ? `${figure(enemies)} to beat` : 'cleared';
  return (
    <div className="game-track">
      <h2 key={index} className="clip-text" aria-live="polite">
        {waveName(level, level.waves[index]!)}
      </h2>
      <span className="muted figures">{index < started && rest}</span>
      <WaveResults />
    </div>
  );
}
