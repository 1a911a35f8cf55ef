import { ArrowLeft, ArrowRight } from 'lucide';
import { moveStep, patchSteps } from '../../level/edits/steps.ts';
import { distance, tidySum, translate, type Point } from '../../level/geometry.ts';
import { stepId } from '../../level/kinds/step.ts';
import { slotsOf } from '../../level/planTowers.ts';
import type { Level } from '../../level/schema.ts';
import type { Editor } from '../Editor.ts';
import { selectedPlan, selectedPlanTower, selectionOfStep } from '../plans.ts';
import { selectedSteps } from '../selection.ts';
import { explainDelay } from '../stepDelay.ts';
import { moveRefusal } from '../tools/planTowers.ts';
import type { Command, CommandGroup } from './command.ts';
import { editWithEffects } from './selection.ts';

const hasSteps = ({ state }: Editor): boolean => state.selection.kind === 'step';

function delaying(id: string, keys: string, by: number): Command {
  return {
    id,
    label: `Ask for it ${Math.abs(by)} s sooner or later`,
    keys: [keys],
    repeats: true,
    enabled: hasSteps,
    run(editor) {
      const { level, selection } = editor.state;
      const plan = selectedPlan(editor.state)!;
      const edited = patchSteps(level, plan, selection.ids, ({ at }) => ({ at: Math.max(0, tidySum(at, by)) }));
      editWithEffects(editor, 'Move step', edited, { mergeKey: `step time ${selection.ids.join()}` });
      const [first, second] = selectedSteps(editor.state);
      if (by < 0 && first && !second) explainDelay(editor, first.index, first.step.at, edited.effects);
    },
  };
}

function selecting(arrow: string, by: 1 | -1): Command[] {
  return [false, true].map((extend) => ({
    id: `${extend ? 'stepAlso' : 'step'}${arrow}`,
    label: extend ? 'Select it too' : 'Select the previous or next',
    keys: [`${extend ? 'Shift+' : ''}Arrow${arrow}`],
    repeats: true,
    enabled: hasSteps,
    run(editor) {
      const { ids } = editor.state.selection;
      const { plan, index } = selectedSteps(editor.state).find(({ id }) => id === ids.at(-1))!;
      const next = stepId(plan, index + by);
      if (plan.steps[index + by]) editor.select('step', extend ? [...ids.filter((id) => id !== next), next] : [next]);
    },
  }));
}

function reordering(look: Pick<Command, 'id' | 'label' | 'icon' | 'keys'>, by: 1 | -1): Command {
  return {
    ...look,
    enabled({ state }) {
      const [first, second] = selectedSteps(state);
      return !second && first?.plan.steps[first.index + by] !== undefined;
    },
    run(editor) {
      editor.cancel();
      const { plan, index } = selectedSteps(editor.state)[0]!;
      const moved = moveStep(editor.state.level, plan, index, index + by);
      if (moved.index === index) editor.notify('Not moved: the steps of one tower keep their order.');
      else editWithEffects(editor, 'Reorder step', moved, { selection: selectionOfStep(plan, moved.index) });
    },
  };
}

export const stepCommands: CommandGroup = {
  title: 'A step, on the timeline',
  commands: [
    delaying('stepSooner', 'ArrowLeft', -0.1),
    delaying('stepLater', 'ArrowRight', 0.1),
    delaying('stepMuchSooner', 'Shift+ArrowLeft', -1),
    delaying('stepMuchLater', 'Shift+ArrowRight', 1),
    ...selecting('Up', -1),
    ...selecting('Down', 1),
    reordering({ id: 'moveStepUp', label: 'Move earlier in the plan', icon: ArrowLeft, keys: ['Alt+ArrowUp'] }, -1),
    reordering({ id: 'moveStepDown', label: 'Move later in the plan', icon: ArrowRight, keys: ['Alt+ArrowDown'] }, 1),
  ],
};

const DIRECTIONS = { Left: { x: -1, y: 0 }, Right: { x: 1, y: 0 }, Up: { x: 0, y: -1 }, Down: { x: 0, y: 1 } };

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
