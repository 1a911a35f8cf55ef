import { ArrowLeft, ArrowRight } from 'lucide';
import { moveStep, patchSteps } from '../../level/edits/steps.ts';
import { tidySum } from '../../level/geometry.ts';
import { stepId } from '../../level/kinds/step.ts';
import type { Editor } from '../Editor.ts';
import { selectedPlan, selectionOfStep } from '../plans.ts';
import { selectedSteps } from '../selection.ts';
import { explainDelay } from '../stepDelay.ts';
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
