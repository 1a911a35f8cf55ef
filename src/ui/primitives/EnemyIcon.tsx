import type { ReactElement } from 'react';
import { ENEMY_SHAPES, type EnemyLook } from '../../level/looks.ts';

export function EnemyIcon({ look, size = 16 }: { look: Omit<EnemyLook, 'size'>; size?: number }): ReactElement {
  if (look.sprite) return <img className="sprite" src={look.sprite} width={size} height={size} alt="" />;
  return (
    <svg width={size} height={size} viewBox="-11.5 -11.5 23 23" aria-hidden>
      <path
        d={ENEMY_SHAPES.get(look.shape)}
        fill={look.color}
        stroke="var(--map-ink)"
        strokeWidth={1.5}
        strokeLinejoin="round"
      />
    </svg>
  );
}
