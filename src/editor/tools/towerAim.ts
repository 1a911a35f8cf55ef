import { newTowerType } from '../../level/create.ts';
import { distance, type Point } from '../../level/geometry.ts';
import { placeKey, slotAt, slotsOf } from '../../level/planTowers.ts';
import type { Level, TowerType } from '../../level/schema.ts';
import type { Editor } from '../Editor.ts';
import { chosenTowerType } from '../Figures.ts';
import { selectedPlan } from '../plans.ts';
import { setupOf } from '../preview.ts';
import { shownTowersOf, type ShownTower } from '../shownTowers.ts';
import { snapped } from '../snap.ts';
import type { EditorState, Pointer } from '../state.ts';
import type { Mark } from './tool.ts';

/** In cells. Less than one, so that the keyboard's cursor can leave a slot. */
const SLOT_PULL = 0.95;
const TOWER_RADIUS = 0.48;

/** Where a tower goes for a point: the middle of a slot that is near, or else the grid. */
export function aimedAt({ level, snap }: EditorState, point: Point, keys: Pointer): Point {
  const near = slotsOf(level).filter((slot) => distance(slot, point) < SLOT_PULL);
  const slot = slotAt(level, point) ?? near.toSorted((a, b) => distance(a, point) - distance(b, point))[0];
  return slot ? { x: slot.x, y: slot.y } : snapped(snap, point, keys);
}

/** Why no tower can ever be built at a point. */
export function groundRefusal(editor: Editor, at: Point): string | undefined {
  const place = setupOf(editor).places.at(at);
  return typeof place === 'string' ? place : undefined;
}

export function refusedMark({ x, y }: Point): Mark {
  return { kind: 'area', box: { left: x - 0.5, top: y - 0.5, right: x + 0.5, bottom: y + 0.5 }, label: 'Not here' };
}

export function typeToBuild(state: EditorState): TowerType {
  return chosenTowerType(state) ?? newTowerType(state.level);
}

/** A level's first tower brings its type along. */
export function withTowerType(level: Level, type: TowerType): Level {
  return level.towerTypes.includes(type) ? level : { ...level, towerTypes: [...level.towerTypes, type] };
}

/** The tower of the selected plan that a point is on. */
export function towerUnder(editor: Editor, point: Point): ShownTower | undefined {
  const { state } = editor;
  if (!selectedPlan(state)) return undefined;
  const towers = shownTowersOf(editor);
  const key = placeKey(state.level, point);
  return (
    towers.findLast((tower) => distance(tower, point) < TOWER_RADIUS) ??
    (state.tool === 'tower' ? towers.find((tower) => placeKey(state.level, tower) === key) : undefined)
  );
}
