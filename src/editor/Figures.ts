import { fight } from '../balance/battle/index.ts';
import type { Battle } from '../balance/battle/index.ts';
import { heatMap } from '../balance/coverage.ts';
import { findItem } from '../level/items.ts';
import { derived } from '../level/derived.ts';
import type { Level, TowerType } from '../level/schema.ts';
import { movementInputs, simulationOf } from '../level/simulation.ts';
import { Calculation } from './Calculation.ts';
import { selectedItems } from './selection.ts';
import type { EditorState } from './state.ts';

export interface Heat {
  seconds: Float64Array;
  most: number;
  width: number;
}

const NO_TOWERS: Level['towers'] = [];
const withoutTowers = derived(
  (level) => [level],
  (level): Level => ({ ...level, towers: NO_TOWERS }),
);

/** The level that the preview plays. */
export function previewed({ level, towersOn }: EditorState): Level {
  return towersOn ? level : withoutTowers(level);
}

/** The type that the tower tool places: the selected one, or the selected tower's, or the first. */
export function chosenTowerType(state: EditorState): TowerType | undefined {
  const ofTower = findItem(state.level, 'towerType', selectedItems(state, 'tower')[0]?.type);
  return selectedItems(state, 'towerType')[0] ?? ofTower ?? state.level.towerTypes[0];
}

function* heatOf(level: Level, range: number): Generator<void, Heat> {
  return { ...(yield* heatMap(level, range)), width: level.grid.width };
}

/** The figures that take too long to work out in one frame. */
export class Figures {
  readonly battle = new Calculation<Battle>();
  readonly heat = new Calculation<Heat>();

  update(state: EditorState): void {
    const level = previewed(state);
    const inGesture = state.gesture !== null;
    const moves = movementInputs(level);
    this.battle.ask(
      [...moves, level.towers, level.towerTypes, level.lives, level.gold],
      () => fight(simulationOf(level), level),
      inGesture,
    );

    const wantsHeat = state.heatOn && (state.tool === 'tower' || state.selection.kind === 'towerType');
    const type = wantsHeat ? chosenTowerType(state) : undefined;
    if (type)
      this.heat.ask([...moves, level.tiles, level.grid, type.range], () => heatOf(level, type.range), inGesture);
    else this.heat.clear();
  }

  clear(): void {
    this.battle.clear();
    this.heat.clear();
  }
}
