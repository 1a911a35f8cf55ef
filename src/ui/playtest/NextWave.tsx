import { FastForward, Play, Trophy } from 'lucide';
import type { ReactElement } from 'react';
import { fullHealthOf, type Setup } from '../../battle/internal.ts';
import { enemyLook } from '../../level/looks.ts';
import { figure, nameOf, waveName } from '../../level/wording.ts';
import { Gold } from '../primitives/Gold.tsx';
import { EnemyIcon } from '../primitives/itemIcons.tsx';
import { useGame } from './context.ts';
import { Control } from './Control.tsx';
import { enemyTraits } from './traits.ts';

/** A wave's enemies by type, each with the health of the toughest. */
function enemiesIn(setup: Setup, wave: number): [type: number, { count: number; health: number }][] {
  const byType = new Map<number, { count: number; health: number }>();
  for (const group of setup.model.waves[wave]!.groups.filter(({ count }) => count > 0)) {
    const { count = 0, health = 0 } = byType.get(group.enemy) ?? {};
    byType.set(group.enemy, { count: count + group.count, health: Math.max(health, fullHealthOf(setup, group)) });
  }
  return [...byType];
}

function WaveEnemies({ wave }: { wave: number }): ReactElement {
  const { playtest, level } = useGame();
  return (
    <ul className="game-enemies">
      {enemiesIn(playtest.setup, wave).map(([type, { count, health }]) => {
        const enemy = level.enemies[type]!;
        return (
          <li key={type}>
            <EnemyIcon look={enemyLook(enemy, type)} size={22} />
            <span>
              <b>
                {figure(count)} × {nameOf(enemy)}
              </b>{' '}
              <span className="note">{[`${figure(health, 0)} hp`, ...enemyTraits(enemy)].join(' · ')}</span>
            </span>
          </li>
        );
      })}
    </ul>
  );
}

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
