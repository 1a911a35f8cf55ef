import type { ReactElement } from 'react';
import { fullHealthOf, type Setup } from '../../battle/internal.ts';
import { enemyLook } from '../../level/looks.ts';
import { figure, nameOf } from '../../level/wording.ts';
import { EnemyIcon } from '../primitives/itemIcons.tsx';
import { useGame } from './context.ts';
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

export function WaveEnemies({ wave }: { wave: number }): ReactElement {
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
