import type { Editor } from '../../editor/Editor.ts';
import { selectedPlanTower } from '../../editor/plans.ts';
import { selectedItems, selectedSteps } from '../../editor/selection.ts';
import { shownTowersOf } from '../../editor/shownTowers.ts';
import { findItem } from '../../level/items.ts';
import { firstTypeOf, placeOf, readPlan } from '../../level/planTowers.ts';
import type { Scene } from './scene.ts';
import { paintScores } from './towerScores.ts';
import { paintRange, paintTowerFrame } from './towers.ts';

/** Marks the selected steps' towers, and gives one tower the range that it has at the playhead. Says if there were any. */
export function paintPlanSelection(scene: Scene, editor: Editor): boolean {
  const { state } = editor;
  const [tower, steps] = [selectedPlanTower(state), selectedSteps(state)];
  if (tower) {
    const now = shownTowersOf(editor).find(({ planned }) => planned === tower)?.type;
    const type = findItem(scene.level, 'towerType', now ?? tower.starting?.type ?? firstTypeOf(steps[0]!.plan, tower));
    if (type) paintRange(scene, tower, type, true);
    paintTowerFrame(scene, tower);
    return true;
  }
  for (const { plan, index, step } of steps) {
    const place = readPlan(scene.level, plan).towerOf[index] ?? placeOf(step);
    if (place) paintTowerFrame(scene, place);
  }
  return steps.length > 0;
}

/** The frame of a selected tower or slot would strike through its figures, so they are painted again over it. */
export function paintSelectedScores(scene: Scene, editor: Editor): void {
  const { state } = editor;
  const steps = selectedSteps(state).flatMap(({ plan, index }) => readPlan(scene.level, plan).towerOf[index] ?? []);
  const places = new Set(
    [...selectedItems(state, 'tower'), ...selectedItems(state, 'marker'), ...steps].map(({ x, y }) => `${x} ${y}`),
  );
  if (places.size === 0) return;
  const towers = shownTowersOf(editor);
  paintScores(
    scene,
    towers,
    towers.filter(({ x, y }) => places.has(`${x} ${y}`)),
  );
}
