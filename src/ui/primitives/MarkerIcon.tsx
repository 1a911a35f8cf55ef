import type { ReactElement } from 'react';
import { markerLook } from '../../level/markerLooks.ts';

export function MarkerIcon({ kind }: { kind: string }): ReactElement {
  const { color, emblem } = markerLook(kind);
  return (
    <svg width={16} height={16} viewBox="-15 -15 30 30" aria-hidden>
      <rect x={-15} y={-15} width={30} height={30} rx={8} fill={color} />
      <path d={emblem} fill="var(--map-ink)" />
    </svg>
  );
}
