import { EPSILON } from '../core/internal.ts';
import { clockText } from '../level/wording.ts';
import type { Editor } from './Editor.ts';
import { isFresh } from './PlanResults.ts';
import { selectedPlan } from './plans.ts';
import { scheduleOf } from './schedule.ts';
import { passedAt, waveStartOf, type StepTime } from './stepTimes.ts';

/** Why a step does not run at the time that is wanted for it, if it does not. */
function delayOf(editor: Editor, times: readonly StepTime[], index: number, wanted: number): string | undefined {
  const { due, time, refusal } = times[index]!;
  const late = wanted + 1 / editor.state.level.tickRate + EPSILON;
  if (refusal || time <= late) return undefined;
  if (time > due)
    return time < Infinity ? `it waits for gold until ${clockText(time, 2)}` : 'there is never enough gold';
  const holder = times.slice(0, index).findLastIndex((each) => each.due < Infinity && passedAt(each) > late);
  if (holder >= 0) return `it comes after step ${holder + 1}`;
  const step = selectedPlan(editor.state)!.steps[index]!;
  return waveStartOf(scheduleOf(editor), step) > late ? 'it waits for its wave' : undefined;
}

/** Once the selected plan has been played, says what keeps a step from running as soon as it was asked to. */
export function explainDelay(editor: Editor, index: number, wanted: number, effects: readonly string[] = []): void {
  const { level } = editor.state;
  const plan = selectedPlan(editor.state)!;
  const results = editor.figures.plans.store;
  const stops = [editor.store.subscribe(check), results.subscribe(check)];
  function check(): void {
    const result = results.getState().get(plan.id);
    const isCurrent = editor.state.level === level && selectedPlan(editor.state) === plan;
    if (isCurrent && !isFresh(result, level, plan)) return;
    for (const stop of stops) stop();
    const delay = isCurrent && delayOf(editor, result!.steps, index, wanted);
    if (delay) editor.notify([...effects, `Step ${index + 1} cannot run sooner: ${delay}.`].join(' '));
  }
  check();
}
