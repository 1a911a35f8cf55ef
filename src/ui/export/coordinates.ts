import type { RoutesExport } from '../../level/schema.ts';

/** What each option of an export's coordinates can be, and how that is called. */
export const COORDINATE_CHOICES: Record<keyof RoutesExport, Record<string, string>> = {
  units: { cells: 'Cells', pixels: 'Pixels' },
  origin: { centre: 'Centre', 'top-left': 'Top-left' },
  yAxis: { down: 'Y down', up: 'Y up' },
};

export const COORDINATE_KEYS = ['units', 'origin', 'yAxis'] as const;

/** Cells are always counted from their centres. */
export function coordinateKeysFor(units: RoutesExport['units'] | undefined): (keyof RoutesExport)[] {
  return COORDINATE_KEYS.filter((key) => key !== 'origin' || units !== 'cells');
}
