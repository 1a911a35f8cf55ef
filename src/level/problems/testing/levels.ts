import { fillMissingIds } from '../../items.ts';
import { levelSchema, type LevelInput } from '../../schema.ts';

type Waypoints = NonNullable<NonNullable<LevelInput['paths']>[number]['waypoints']>;

export const at = (x: number, y: number, more = {}) => ({ x, y, ...more });
export const linkTo = (to: string, weight = 1) => ({ links: [{ to, weight }] });
export const group = (more = {}) => ({ enemy: 'e', path: 'A', ...more });

/** A 5 × 3 level whose paths are named A, B, C…, with one group on A. */
export function levelOf(paths: Waypoints[], more: Partial<LevelInput> = {}) {
  const level = levelSchema.parse({
    format: 'marchline',
    version: 1,
    grid: { width: 5, height: 3 },
    paths: paths.map((waypoints, i) => ({ id: 'ABCD'[i] ?? `path${i}`, waypoints })),
    enemies: [{ id: 'e', name: 'Grunt', speed: 1 }],
    waves: [{ groups: [group()] }],
    ...more,
  });
  fillMissingIds(level);
  return level;
}
