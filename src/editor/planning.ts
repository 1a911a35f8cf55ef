import { DEFAULTS, refundOf } from '../battle/internal.ts';
import { EPSILON } from '../core/internal.ts';
import { withSteps } from '../level/kinds/step.ts';
import { stageOf, upgradesFrom, type PlanTower } from '../level/planTowers.ts';
import type { Level, Plan, Step, TowerType } from '../level/schema.ts';
import { timeOfTick } from '../level/timeOfTick.ts';
import { editWithEffects } from './commands/selection.ts';
import type { Editor } from './Editor.ts';
import { selectedPlan, selectedPlanTower, selectionOfStep } from './plans.ts';
import { timeOf } from './playback.ts';
import { scheduleOf } from './schedule.ts';
import { passedAt, stepTimesOf, waveStartOf } from './stepTimes.ts';

// Adding steps at the playhead.

/** The playhead's tick, so that the step has run in what the map shows. */
function playheadTime(editor: Editor): number {
  const { tickRate } = editor.state.level;
  return timeOfTick(Math.floor((timeOf(editor) + EPSILON) * tickRate), tickRate);
}

const costsGold = (action: Step['do']): boolean => action === 'build' || action === 'upgrade';

/**
 * A step that costs gold queues behind all that were asked for by now, however long they wait. A sale or a call goes
 * ahead of one that waits for gold, since it may be what pays for it.
 */
function indexAtPlayhead(editor: Editor, plan: Plan, action: Step['do'], tower?: PlanTower): number {
  const { steps } = plan;
  const now = timeOf(editor) + EPSILON;
  const at = playheadTime(editor);
  const own = tower?.steps.findLast((i) => steps[i]!.do === 'build' || steps[i]!.at === at) ?? -1;
  if (!costsGold(action)) {
    const ahead = stepTimesOf(editor, plan).findIndex((times) => passedAt(times) > now);
    return Math.max(ahead < 0 ? steps.length : ahead, own + 1);
  }
  const schedule = scheduleOf(editor);
  let index = own + 1;
  for (let i = index; i < steps.length; i++) {
    const step = steps[i]!;
    if (step.at <= now && waveStartOf(schedule, step) <= now) index = i + 1;
    // A later sale or call may have gone ahead of steps that were asked for before it.
    else if (costsGold(step.do)) break;
  }
  return index;
}

/** Adds a step to the selected plan. `prepare` first gives the level whatever the step needs. */
export function addStep(
  editor: Editor,
  label: string,
  step: Omit<Step, 'at'>,
  { tower, prepare }: { tower?: PlanTower; prepare?: (level: Level) => Level } = {},
): void {
  editor.cancel();
  const { level } = editor.state;
  const plan = selectedPlan(editor.state)!;
  const index = indexAtPlayhead(editor, plan, step.do, tower);
  // The same thing cannot be done to a tower twice, so asking for it sooner brings the later step forward.
  const later = tower?.steps.find(
    (i) => i >= index && plan.steps[i]!.do === step.do && plan.steps[i]!.type === step.type,
  );
  const steps = plan.steps.filter((_, i) => i !== later).toSpliced(index, 0, { ...step, at: playheadTime(editor) });
  const edited = withSteps(prepare?.(level) ?? level, plan, steps);
  const moved = later === undefined ? [] : [`Step ${later + 1} did the same later, and was brought forward.`];
  editor.set({ towersOn: true });
  const selection = selectionOfStep(plan, index);
  editWithEffects(editor, label, { ...edited, effects: [...moved, ...edited.effects] }, { selection });
}

/** What can be done to the selected tower at the playhead. */
export interface Offers {
  tower: PlanTower;
  /** What it is by then, with the upgrades that wait for gold. */
  type: TowerType | undefined;
  upgrades: TowerType[];
  /** Undefined if it is sold by then. */
  refund: number | undefined;
}

export function offersOf(editor: Editor): Offers | undefined {
  const { level } = editor.state;
  const plan = selectedPlan(editor.state);
  const tower = selectedPlanTower(editor.state);
  if (!plan || !tower) return undefined;
  const upgrade = indexAtPlayhead(editor, plan, 'upgrade', tower);
  const sale = indexAtPlayhead(editor, plan, 'sell', tower);
  // The same object while nothing changes, so that playback renders no panel.
  return editor.cache.get(offersOf, [level, tower, upgrade, sale], () => {
    const toUpgrade = stageOf(level, plan, tower, upgrade);
    const toSell = stageOf(level, plan, tower, sale);
    return {
      tower,
      type: toUpgrade.type,
      upgrades: toUpgrade.isSold ? [] : upgradesFrom(level, toUpgrade.type),
      refund: toSell.isSold ? undefined : refundOf(toSell.paid, level.refund ?? DEFAULTS.refund),
    };
  });
}

export function upgradeTower(editor: Editor, tower: PlanTower, type: TowerType): void {
  addStep(editor, 'Upgrade tower', { do: 'upgrade', type: type.id, x: tower.x, y: tower.y }, { tower });
}

export function sellTower(editor: Editor, tower: PlanTower): void {
  addStep(editor, 'Sell tower', { do: 'sell', x: tower.x, y: tower.y }, { tower });
}
