import type { ReactElement } from 'react';
import { ENEMY_SHAPES, towerLook, type EnemyLook, type TowerLook } from '../../level/looks.ts';
import type { Level } from '../../level/schema.ts';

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

export function TowerIcon({ level, typeId }: { level: Level; typeId: string }): ReactElement {
  return <TowerEmblem look={towerLook(level, typeId)} />;
}

export function TowerEmblem({
  look: { color, emblem },
  size = 16,
}: {
  look: Pick<TowerLook, 'color' | 'emblem'>;
  size?: number;
}): ReactElement {
  return (
    <svg width={size} height={size} viewBox="-15 -15 30 30" aria-hidden>
      <rect x={-15} y={-15} width={30} height={30} rx={8} fill="#3a4150" />
      <path d={emblem} fill={color} />
    </svg>
  );
}
