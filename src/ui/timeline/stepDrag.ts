import type { PointerEvent as ReactPointerEvent } from 'react';
import { snapSeconds } from '../../editor/clipEdits.ts';
import type { Editor } from '../../editor/Editor.ts';
import { selectionOfStep } from '../../editor/plans.ts';
import { timeOf } from '../../editor/playback.ts';
import { scheduleOf } from '../../editor/schedule.ts';
import { selectedIds, toggled } from '../../editor/selection.ts';
import { waveStartOf } from '../../editor/stepTimes.ts';
import { timeScaleOf } from '../../editor/timeScale.ts';
import { moveStep, roomOfStep } from '../../level/edits/steps.ts';
import { clamp } from '../../level/geometry.ts';
import { stepId } from '../../level/kinds/step.ts';
import type { Plan } from '../../level/schema.ts';
import { trackPointer } from '../primitives/trackPointer.ts';
import { indexAfterDrag, type Chip } from './stepLayout.ts';

export const MOVING_STEP = 'Drag step';

/** Asks for a step at the time that it is dragged to, and moves it past the steps that it crosses. */
export function dragStep(
  editor: Editor,
  press: ReactPointerEvent,
  plan: Plan,
  chips: readonly Chip[],
  from: number,
): void {
  press.stopPropagation();
  const { level, selection } = editor.state;
  const { timeScale } = editor.chrome.getState();
  const [id, scale, schedule] = [stepId(plan, from), timeScaleOf(editor), scheduleOf(editor)];
  const { wave, ...step } = plan.steps[from]!;
  const waveStart = waveStartOf(schedule, plan.steps[from]!);
  const magnets = [timeOf(editor), ...schedule.waves.map(({ start }) => start)];
  const others = chips.toSpliced(from, 1);
  const adds = press.shiftKey || press.ctrlKey || press.metaKey;
  if (!adds && !selectedIds(selection, 'step').includes(id)) editor.select('step', [id]);
  let effects: string[] | undefined;
  trackPointer(press, {
    move(by, event) {
      if (!effects) {
        // The scale must hold still under the hand.
        editor.chrome.setState({ timeScale: scale });
        editor.begin(MOVING_STEP);
      }
      const index = clamp(indexAfterDrag(chips, from, by.x), ...roomOfStep(level, plan, from));
      const under = snapSeconds(
        (chips[from]!.left + by.x) / scale,
        scale,
        event.ctrlKey || event.metaKey ? 'free' : magnets,
      );
      // Among steps that crowd one moment, a drag only reorders: it must not hold up those that follow.
      const at = Math.floor(clamp(under, 0, others[index]?.time ?? Infinity) * 1000 + 1e-6) / 1000;
      const keepsWave = wave !== undefined && at + 1e-3 >= waveStart;
      const moved = moveStep(level, plan, from, index, { ...step, at, ...(keepsWave && { wave }) });
      effects = [
        ...(wave === undefined || keepsWave ? [] : ['The step no longer waits for its wave.']),
        ...moved.effects,
      ];
      editor.update(() => moved.level, { selection: selectionOfStep(plan, index) });
    },
    end(outcome) {
      if (outcome === 'click') return editor.select('step', adds ? toggled(selection, 'step', id).ids : [id]);
      const isDone = outcome === 'drop' && editor.state.gesture !== null;
      if (isDone) editor.commit();
      else editor.cancel();
      if (isDone && effects?.length) editor.notify(effects.join(' '));
      editor.chrome.setState({ timeScale });
    },
  });
}
