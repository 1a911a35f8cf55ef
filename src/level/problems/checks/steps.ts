import { patchItems } from '../../edits/items.ts';
import { stepId } from '../../kinds/step.ts';
import { placeOf } from '../../planTowers.ts';
import type { Level, Plan } from '../../schema.ts';
import { stepText } from '../../stepWording.ts';
import { without } from '../../without.ts';
import { clockText, counted, figure, nameOf, quote, waveName } from '../../wording.ts';
import { defineCheck, type Problem, type Where } from '../check.ts';
import { deadStepsOf, type DeadStep } from '../deadSteps.ts';

function causeOf({ fault }: DeadStep, level: Level): string {
  if (fault.kind === 'missingWave') return `It waits for the wave ${quote(fault.id)}, which does not exist.`;
  if (fault.kind === 'lateWave') return `It waits for ${waveName(level, fault.wave)}, which never starts.`;
  return fault.reason;
}

function heldUpBy(plan: Plan, index: number): string {
  const later = plan.steps.length - index - 1;
  return later > 0 ? ` It holds up ${counted(later, 'later step')}.` : '';
}

/** The engine skips an illegal step, but waits for ever on one that lacks its wave. */
function effectOf({ plan, index, fault, followers }: DeadStep): string {
  if (fault.kind === 'lateWave') return heldUpBy(plan, index);
  return followers.length > 0
    ? ` ${counted(followers.length, 'later step there fails', 'later steps there fail')} with it.`
    : '';
}

function isAboutWave({ fault }: DeadStep): boolean {
  return fault.kind === 'missingWave' || fault.kind === 'lateWave';
}

function fixOf(dead: DeadStep): Problem['fix'] {
  const { plan, index, followers } = dead;
  const gone = new Set([index, ...followers]);
  const [label, mended] = isAboutWave(dead)
    ? ['Do not wait for that wave', () => plan.steps.with(index, without(plan.steps[index]!, 'wave'))]
    : [
        followers.length > 0 ? `Delete it and ${counted(followers.length, 'later step')} there` : 'Delete the step',
        () => plan.steps.filter((_, i) => !gone.has(i)),
      ];
  return { label, apply: (now) => patchItems(now, 'plan', [plan.id], { steps: mended() }) };
}

function titleOf(level: Level, plan: Plan, index: number): string {
  return `Step ${index + 1} of ${nameOf(plan)} (${stepText(level, plan, index)})`;
}

function inStep(plan: Plan, planIndex: number, index: number, ...keys: string[]): Where {
  return {
    subject: { kind: 'step', id: stepId(plan, index) },
    at: placeOf(plan.steps[index]!),
    place: ['plans', planIndex, 'steps', index, ...keys],
  };
}

export const stepNeverRuns = defineCheck({
  code: 'step-never-runs',
  severity: 'warning',
  find: deadStepsOf,
  describe(dead, level) {
    const { plan, planIndex, index } = dead;
    return {
      text: `${titleOf(level, plan, index)} can never run. ${causeOf(dead, level)}${effectOf(dead)}`,
      ...inStep(plan, planIndex, index, ...(isAboutWave(dead) ? ['wave'] : [])),
      fix: fixOf(dead),
    };
  },
});

/** The step at which a plan's battle got stuck for want of gold. */
export interface UnpaidStep {
  index: number;
  cost: number;
  /** When its turn came. */
  due: number;
  /** The most gold that there was from then on. */
  most: number;
  /** The level's gold, and what the step lacked at its turn. */
  enough: number;
  /** Whether a limit stopped play. */
  isCut: boolean;
}

/** Only a battle finds this problem, so it is no check: whoever has played the plan adds it to the others. */
export function stepNeverPaid(level: Level, planIndex: number, unpaid: UnpaidStep): Problem {
  const { index, cost, due, most, enough, isCut } = unpaid;
  const plan = level.plans![planIndex]!;
  const lack =
    most < cost
      ? `from its turn at ${clockText(due)} ${isCut ? 'until play stops ' : ''}there is never more than ${figure(most)}`
      : 'there is that much only as the battle ends';
  return {
    code: 'step-never-paid',
    severity: 'warning',
    text: `${titleOf(level, plan, index)} is never paid for. It costs ${figure(cost)} gold, and ${lack}.${heldUpBy(plan, index)}`,
    ...inStep(plan, planIndex, index),
    fix: { label: `Start with ${figure(enough)} gold`, apply: (now) => ({ ...now, gold: enough }) },
  };
}
