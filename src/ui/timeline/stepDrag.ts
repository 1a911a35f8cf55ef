import type { PointerEvent as ReactPointerEvent } from 'react';
import { snapSeconds } from '../../editor/clipEdits.ts';
import type { Editor } from '../../editor/Editor.ts';
import { selectionOfStep } from '../../editor/plans.ts';
import { timeOf } from '../../editor/playback.ts';
import { scheduleOf } from '../../editor/schedule.ts';
import { selectedIds, toggled } from '../../editor/selection.ts';
import { explainDelay } from '../../editor/stepDelay.ts';
import { waveStartOf } from '../../editor/stepTimes.ts';
import { holdTimeScale, timeScaleOf } from '../../editor/timeScale.ts';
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
  const [id, scale, schedule] = [stepId(plan, from), timeScaleOf(editor), scheduleOf(editor)];
  const { wave, ...step } = plan.steps[from]!;
  const waveStart = waveStartOf(schedule, plan.steps[from]!);
  const magnets = [timeOf(editor), ...schedule.waves.map(({ start }) => start)];
  const others = chips.toSpliced(from, 1);
  const adds = press.shiftKey || press.ctrlKey || press.metaKey;
  if (!adds && !selectedIds(selection, 'step').includes(id)) editor.select('step', [id]);
  let release: (() => void) | undefined;
  let hand: { index: number; at: number; isLeft: boolean; keepsWave: boolean } | undefined;

  /** Returns its effects. */
  function place(index: number, at: number, keepsWave: boolean): string[] {
    const moved = moveStep(level, plan, from, index, { ...step, at, ...(keepsWave && wave !== undefined && { wave }) });
    editor.update(() => moved.level, { selection: selectionOfStep(plan, index) });
    return [...(keepsWave ? [] : ['The step no longer waits for its wave.']), ...moved.effects];
  }

  function drop({ index, at, isLeft, keepsWave }: NonNullable<typeof hand>): void {
    // A step that waits stands later than it was asked for, and a drag to the left must not ask for it later.
    const asked = isLeft && keepsWave ? Math.min(at, step.at) : at;
    const effects = place(index, asked, keepsWave);
    if (index === from && asked === step.at && keepsWave) editor.cancel();
    else editor.commit();
    if (effects.length > 0) editor.notify(effects.join(' '));
    if (isLeft) explainDelay(editor, index, at, effects);
  }

  trackPointer(press, {
    move(by, event) {
      if (!hand) {
        release = holdTimeScale(editor);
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
      hand = { index, at, isLeft: by.x < 0, keepsWave: wave === undefined || at + 1e-3 >= waveStart };
      place(index, at, hand.keepsWave);
    },
    end(outcome) {
      if (outcome === 'click') return editor.select('step', adds ? toggled(selection, 'step', id).ids : [id]);
      if (hand && outcome === 'drop' && editor.state.gesture !== null) drop(hand);
      else editor.cancel();
      release?.();
    },
  });
}
