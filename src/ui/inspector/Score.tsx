import type { ReactElement } from 'react';
import { figure } from '../../level/wording.ts';
import { useBattle } from '../timeline/useFigures.ts';
import { Facts } from './Facts.tsx';

export function Score({ ids }: { ids: string[] }): ReactElement {
  const { value: battle, stale } = useBattle();
  const wanted = new Set(ids);
  const total = (key: 'kills' | 'damage'): string =>
    figure(battle?.towers.reduce((sum, tower) => sum + (wanted.has(tower.id) ? tower[key] : 0), 0) ?? 0);
  return <Facts stale={stale} facts={{ Kills: total('kills'), 'Damage dealt': total('damage') }} />;
}
