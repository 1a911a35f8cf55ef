import type { ReactElement } from 'react';
import { towerLook } from '../../level/looks.ts';
import type { Level } from '../../level/schema.ts';

export function TowerIcon({ level, typeId }: { level: Level; typeId: string }): ReactElement {
  const { color, emblem } = towerLook(level, typeId);
  return (
    <svg width={16} height={16} viewBox="-15 -15 30 30" aria-hidden>
      <rect x={-15} y={-15} width={30} height={30} rx={8} fill="#3a4150" />
      <path d={emblem} fill={color} />
    </svg>
  );
}
