import { patchItems } from '../../edits/items.ts';
import { without } from '../../kinds/references.ts';
import { stepId } from '../../kinds/step.ts';
import { placeOf } from '../../planTowers.ts';
import type { Level } from '../../schema.ts';
import { stepText } from '../../stepWording.ts';
import { counted, figure, nameOf, quote, waveName } from '../../wording.ts';
import { defineCheck, type Check, type Problem } from '../check.ts';
import { deadStepsOf, type DeadStep } from '../rehearsal.ts';

function causeOf({ fault }: DeadStep, level: Level): string {
  if (fault.kind === 'unpaid') {
    const most = figure(Math.max(0, fault.most));
    const bound = fault.hasTower ? 'even if every enemy is killed' : 'with no tower yet to earn a bounty';
    return `be paid for. It costs ${figure(fault.cost)} gold, and ${bound} there is at most ${most}.`;
  }
  if (fault.kind === 'missingWave') return `run. It waits for the wave ${quote(fault.id)}, which does not exist.`;
  if (fault.kind === 'lateWave') return `run. It waits for ${waveName(level, fault.wave)}, which never starts.`;
  return `run. ${fault.reason}`;
}

/** The engine skips an illegal step, but waits for ever on one that lacks its gold or its wave. */
function effectOf({ plan, index, fault, followers }: DeadStep): string {
  const later = plan.steps.length - index - 1;
  if (fault.kind === 'unpaid' || fault.kind === 'lateWave')
    return later > 0 ? ` It holds up ${counted(later, 'later step')}.` : '';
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

function deadStepCheck(code: string, isForGold: boolean): Check {
  return defineCheck({
    code,
    severity: 'warning',
    find: (level) => deadStepsOf(level).filter(({ fault }) => (fault.kind === 'unpaid') === isForGold),
    describe(dead, level) {
      const { plan, planIndex, index } = dead;
      return {
        text: `Step ${index + 1} of ${nameOf(plan)} (${stepText(level, plan, index)}) can never ${causeOf(dead, level)}${effectOf(dead)}`,
        subject: { kind: 'step', id: stepId(plan, index) },
        at: placeOf(plan.steps[index]!),
        place: ['plans', planIndex, 'steps', index, ...(isAboutWave(dead) ? ['wave'] : [])],
        fix: fixOf(dead),
      };
    },
  });
}

export const stepNeverRuns = deadStepCheck('step-never-runs', false);
export const stepNeverPaid = deadStepCheck('step-never-paid', true);
