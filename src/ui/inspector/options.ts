import type { Enemy, Path, TowerType } from '../../level/schema.ts';
import { nameOf } from '../../level/wording.ts';
import type { Option } from '../fields/choices.tsx';
import { LIMITS } from '../../level/limits.ts';

export function optionsOf(items: readonly (Path | Enemy | TowerType)[]): Option<string>[] {
  return items.map((item) => ({ value: item.id, label: nameOf(item) }));
}

export const WAVE_TRIGGERS = [
  { value: 'cleared', label: 'is cleared' },
  { value: 'spawned', label: 'has spawned' },
  { value: 'started', label: 'has started' },
] as const;

export const GRID_SIDE = { unit: 'cells', whole: true, min: 1, max: LIMITS.gridSide };
export const SECONDS = { unit: 's', min: 0, step: 0.5 };
export const FACTOR = { unit: '×', min: 0, step: 0.1 };
