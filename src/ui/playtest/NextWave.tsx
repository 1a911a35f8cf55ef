import { FastForward, Play, Trophy } from 'lucide';
import type { ReactElement } from 'react';
import { waveName } from '../../level/wording.ts';
import { Gold } from '../primitives/Gold.tsx';
import { useGame } from './context.ts';
import { Control } from './Control.tsx';
import { WaveEnemies } from './WaveEnemies.tsx';

function WaveButton({ wave }: { wave: number }): ReactElement | null {
  const { playtest, level, game, waitsAt } = useGame();
  const next = (): void => playtest.nextWave();
  if (game.result)
    return (
      <Control look="primary" label="Show the result" icon={Trophy} onClick={() => playtest.set({ dialog: 'end' })} />
    );
  if (waitsAt !== undefined) return <Control look="primary" label="Start" icon={Play} keys="Space" onClick={next} />;
  const { callBonus = 0 } = level.waves[wave] ?? {};
  return (
    <Control
      label="Call the next wave"
      icon={FastForward}
      keys="N"
      disabled={wave >= level.waves.length}
      onClick={next}
    >
      <span className="label">Call the next wave</span>
      {callBonus > 0 && <Gold amount={callBonus} sign="+" />}
    </Control>
  );
}

export function NextWave(): ReactElement {
  const { playtest, level, game, waitsAt } = useGame();
  const index = playtest.comingWave;
  const wave = level.waves[index];
  const wait = Math.ceil((game.waves.starts[index] ?? Infinity) - game.time);
  const title = wave && (waitsAt === undefined ? `Next: ${waveName(level, wave)}` : 'In this wave');
  return (
    <section className="game-next" aria-label="Next wave">
      <div className="game-card-head">
        <h2 className="clip-text">{title ?? 'This is the last wave'}</h2>
        {wave && waitsAt === undefined && (
          <span className="note figures">{wait < Infinity ? `in ${wait} s` : 'after this wave'}</span>
        )}
      </div>
      {wave && <WaveEnemies wave={index} />}
      <WaveButton wave={index} />
    </section>
  );
}
