import { patchSteps } from '../../level/edits/steps.ts';
import { distance, translate, type Point } from '../../level/geometry.ts';
import { stepId } from '../../level/kinds/step.ts';
import { slotsOf } from '../../level/planTowers.ts';
import type { Level } from '../../level/schema.ts';
import type { Editor } from '../Editor.ts';
import { selectedPlan, selectedPlanTower } from '../plans.ts';
import { moveRefusal } from '../tools/planTowers.ts';
import type { CommandGroup } from './command.ts';
import { editWithEffects } from './selection.ts';
import { DIRECTIONS } from './arrows.ts';

/** The slots that lie more that way than any other or, with no slots, the cells in a line. The nearest is first. */
function placesTowards(level: Level, from: Point, way: Point): Point[] {
  const slots = slotsOf(level);
  const cells = Math.max(level.grid.width, level.grid.height);
  if (slots.length === 0)
    return Array.from({ length: cells }, (_, i) => translate(from, { x: way.x * (i + 1), y: way.y * (i + 1) }));
  return slots
    .filter((slot) => (slot.x - from.x) * way.x + (slot.y - from.y) * way.y > distance(slot, from) * 0.7)
    .toSorted((a, b) => distance(a, from) - distance(b, from))
    .map(({ x, y }) => ({ x, y }));
}

function nudgeTower(editor: Editor, way: Point): void {
  editor.cancel();
  const { level } = editor.state;
  const [plan, tower] = [selectedPlan(editor.state)!, selectedPlanTower(editor.state)!];
  const to = placesTowards(level, tower, way).find((place) => !moveRefusal(editor, plan, tower, place));
  if (!to) return editor.notify('There is no free place that way.');
  const id = stepId(plan, tower.steps[0]!);
  editWithEffects(editor, 'Move tower', patchSteps(level, plan, [id], to), { mergeKey: `nudge step ${id}` });
}

function isBuiltTowerSelected({ state }: Editor): boolean {
  const tower = selectedPlanTower(state);
  return tower !== undefined && !tower.starting;
}

export const towerNudgeCommands: CommandGroup = {
  title: 'A tower that a plan builds',
  commands: Object.entries(DIRECTIONS).map(([name, way]) => ({
    id: `nudgeTower${name}`,
    label: 'Move it to the next free place',
    keys: [`Arrow${name}`],
    repeats: true,
    enabled: isBuiltTowerSelected,
    run: (editor) => nudgeTower(editor, way),
  })),
};
