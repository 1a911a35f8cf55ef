import type { BattleLevel } from 'marchline/battle';

// The editor's looks for enemies and tower types that have none of their own.

const ENEMY_COLORS = ['#f2545b', '#ffd23f', '#9b7bff', '#35c9e8', '#ff8f3d', '#7ddc6a', '#ff6fcf', '#e8e6df'];
const ENEMY_SHAPES = ['drop', 'arrow', 'circle', 'square', 'triangle', 'diamond', 'hexagon', 'star'];
const TOWER_COLORS = ['#7fe3ff', '#ffa05c', '#e2a6ff', '#b6f06a', '#ffe66b', '#ff9db4'];
const TOWER_SHAPES = ['triangle', 'circle', 'spark', 'square', 'bolt', 'cross'];

const inTurn = (choices: string[], turn: number): string => choices[turn % choices.length]!;

/** A look goes by the place in the list. An export lacks a project's unused enemies, so `roster` has the ids of all. */
export function withLooks<Level extends BattleLevel>(level: Level, roster: string[] = []): Level {
  const { enemies = [], towerTypes = [] } = level;
  const order = [...new Set([...roster, ...enemies.map(({ id }) => id)])];
  const upgrades = new Set(towerTypes.flatMap((type) => type.upgrades ?? []).map(({ to }) => to));
  const roots = towerTypes.filter(({ id = '' }) => !upgrades.has(id));
  return {
    ...level,
    enemies: enemies.map((enemy) => {
      const turn = order.indexOf(enemy.id);
      const round = Math.floor(turn / ENEMY_COLORS.length);
      return { color: inTurn(ENEMY_COLORS, turn), shape: inTurn(ENEMY_SHAPES, turn + round), ...enemy };
    }),
    towerTypes: towerTypes.map((type) => {
      if (!roots.includes(type)) return type;
      // An id such as `towerType3` keeps its turn wherever it is listed.
      const turn = Number(/^towerType([1-9]\d*)$/.exec(type.id ?? '')?.[1] ?? roots.indexOf(type) + 1) - 1;
      return { color: inTurn(TOWER_COLORS, turn), shape: inTurn(TOWER_SHAPES, turn), ...type };
    }),
  };
}
