import type { BattleFrame, BattleView } from '../balance/BattleView.ts';
import { derived } from '../level/derived.ts';
import type { Point } from '../level/geometry.ts';
import { enemyLook, type EnemyLook } from '../level/looks.ts';
import type { Level } from '../level/schema.ts';
import { modelOf } from '../level/simulation.ts';

// Where enemies are drawn and clicked, which for a flyer or a child is not quite where the battle has them.

/** How an enemy type stands on the map. */
export interface Appearance {
  readonly look: EnemyLook;
  /** How many cells above its shadow it is drawn. 0 for a walker. */
  readonly lift: number;
  /** How far it heals others, in cells. */
  readonly healRange: number;
}

/** Siblings walk in one spot, so each is drawn this share of its size to one side, at the golden angle to the last. */
const SIBLING_GAP = 0.68;
const SIDES = Array.from({ length: 13 }, (_, i) => {
  const angle = (i * 5 * 2 * Math.PI) / 13;
  return { x: Math.cos(angle) * SIBLING_GAP, y: Math.sin(angle) * SIBLING_GAP };
});
const NO_SIDE = { x: 0, y: 0 };

/** One for each of `level.enemies`. */
export const appearancesOf = derived(
  (level) => [level.enemies],
  (level): readonly Appearance[] =>
    level.enemies.map((enemy, i) => {
      const look = enemyLook(enemy, i);
      const healRange = enemy.heal && enemy.heal.rate > 0 ? (enemy.heal.range ?? 0) : 0;
      return { look, lift: enemy.flying ? 0.2 + look.size * 0.45 : 0, healRange };
    }),
);

/** An enemy where the battle has it. `type` is its index in `level.enemies`. */
export interface Placed extends Point {
  readonly id: number;
  readonly type: number;
  readonly group: number;
}

export function drawnPlace(level: Level, { id, type, group, x, y }: Placed): Point {
  const { look, lift } = appearancesOf(level)[type]!;
  const side = type === modelOf(level).groups[group]!.enemy ? NO_SIDE : SIDES[id % SIDES.length]!;
  return { x: x + side.x * look.size, y: y + side.y * look.size - lift };
}

/** The living, each at its `drawnPlace`. The next call overwrites the arrays. */
export function drawnEnemies(level: Level, replay: BattleView): BattleFrame {
  const frame = replay.enemies();
  if (!level.enemies.some(({ flying, children }) => flying || children?.length)) return frame;
  const { count, id, type, group, x, y } = frame;
  const appearances = appearancesOf(level);
  const { groups } = modelOf(level);
  // As `drawnPlace`, without an object for each of a crowd.
  for (let i = 0; i < count; i++) {
    const { look, lift } = appearances[type[i]!]!;
    const side = type[i] === groups[group[i]!]!.enemy ? NO_SIDE : SIDES[id![i]! % SIDES.length]!;
    x[i] = x[i]! + side.x * look.size;
    y[i] = y[i]! + side.y * look.size - lift;
  }
  return frame;
}
