import type { Outcome } from '../balance/fight.ts';
import { EPSILON } from '../core/internal.ts';
import type { Level, Plan, Step } from '../level/schema.ts';
import { clockText, figure, waveName } from '../level/wording.ts';
import type { Editor } from './Editor.ts';
import type { PlanResult } from './PlanResults.ts';
import { scheduleOf, type Schedule } from './schedule.ts';

export type StepTime = Outcome['steps'][number];

/** When the plan goes on to the next step. Infinity if it never does. */
export function passedAt({ due, time, refusal }: StepTime): number {
  return refusal ? due : time;
}

export function waveStartOf({ waves }: Schedule, step: Step): number {
  return step.wave ? (waves.find(({ wave }) => wave.id === step.wave)?.start ?? 0) : 0;
}

function carriedOver(plan: Plan, result: PlanResult | undefined, schedule: Schedule): StepTime[] {
  const played = result?.plan.steps ?? [];
  const indexOf = new Map(played.map((step, index) => [step, index]));
  const isAlike = (a: Step, b: Step): boolean => a.do === b.do && a.at === b.at && a.wave === b.wave;
  let passed = 0;
  return plan.steps.map((step, index) => {
    const wasHere = played.length === plan.steps.length && isAlike(step, played[index]!);
    const due = Math.max(passed, step.at, waveStartOf(schedule, step));
    const times = result?.steps[indexOf.get(step) ?? (wasHere ? index : -1)] ?? { due, time: due, refusal: undefined };
    passed = Math.max(passed, passedAt(times));
    return times;
  });
}

/** When each step of a plan ran. Until a changed plan has been played, its new steps are taken to wait for no gold. */
export function stepTimesOf(editor: Editor, plan: Plan): readonly StepTime[] {
  const result = editor.figures.plans.store.getState().get(plan.id);
  if (result?.plan.steps === plan.steps) return result.steps;
  const schedule = scheduleOf(editor);
  return editor.cache.get(stepTimesOf, [plan.steps, result, schedule], () => carriedOver(plan, result, schedule));
}

type Fate = 'ran' | 'skipped' | 'never';

export function fateOf({ time, refusal }: StepTime): Fate {
  return refusal ? 'skipped' : time < Infinity ? 'ran' : 'never';
}

/** When a step ran or why it did not, in a sentence. */
export function fateText(
  level: Level,
  plan: Plan,
  times: readonly StepTime[],
  index: number,
  schedule: Schedule,
): string {
  const { due, time, refusal, called = -1 } = times[index]!;
  if (refusal) return `Skipped at ${clockText(due, 2)}. ${refusal}`;
  if (time < Infinity) {
    const wait = time - due > EPSILON ? `, after waiting ${figure(time - due, 1)} s for gold` : '';
    const wave = level.waves[called];
    return `Runs at ${clockText(time, 2)}${wave ? `, and calls ${waveName(level, wave)}` : wait}.`;
  }
  if (due < Infinity) return `Never runs: it waits for gold from ${clockText(due, 2)}, and there is never enough.`;
  const stuck = times.findIndex((each) => passedAt(each) === Infinity);
  if (stuck < index) return `Never runs: step ${stuck + 1} holds it up.`;
  return `Never runs: ${waveStartOf(schedule, plan.steps[index]!) === Infinity ? 'its wave never starts' : 'the battle is over by then'}.`;
}
