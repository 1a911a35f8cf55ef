import type { Solution } from '../../balance/solver/answer.ts';
import { withinTargets, type CURVES } from '../../balance/solver/curves.ts';
import { DEFAULT_EFFORT } from '../../balance/solver/solve.ts';
import {
  TOLERANCE,
  tune,
  whyNotTunable,
  withHealthFactors,
  type TunedWave,
  type Tuning,
} from '../../balance/solver/tune.ts';
import { sameData } from '../../level/sameData.ts';
import type { Level } from '../../level/schema.ts';
import { TUNED_PLAN, withTunedPlan } from '../../level/tunedPlan.ts';
import { counted } from '../../level/wording.ts';
import { withoutArt } from '../battles.ts';
import type { Editor } from '../Editor.ts';
import { freshSolution, isAsHard, recordSearch } from './answers.ts';
import { searchIn } from './searching.ts';
import { startWork, type WorkContext } from './work.ts';

const LEVEL_CHANGED = 'Tuning was called off, because the level changed while it ran. No health was set.';

export type Curve = (typeof CURVES)[keyof typeof CURVES];

/** Sets the targets of some waves. Undefined leaves a wave alone. */
export function setTargets(editor: Editor, wanted: Iterable<readonly [id: string, margin: number | undefined]>): void {
  const targets = new Map(editor.difficulty.getState().targets);
  for (const [id, margin] of wanted) {
    if (margin === undefined) targets.delete(id);
    else targets.set(id, withinTargets(margin));
  }
  editor.difficulty.setState({ targets });
}

export function pickCurve(editor: Editor, curve: Curve): void {
  const { waves } = editor.settledLevel;
  const margins = curve.targets(waves.length);
  setTargets(
    editor,
    waves.map(({ id }, i) => [id, margins[i]]),
  );
}

export function reachedText(waves: readonly TunedWave[]): string {
  const aimed = waves.filter(({ target }) => target !== undefined);
  const missed = waves.filter(({ miss }) => miss);
  const within = `within ${TOLERANCE * 100}% of`;
  if (missed.length > 0)
    return `${missed.length} of ${counted(aimed.length, 'wave')} did not come ${within} the target.`;
  return `Every ${aimed.length < waves.length ? 'tuned ' : ''}wave is ${within} its target.`;
}

/** `after` is the search that the result comes from, which may have ended before the stop. */
export function stoppedText(after: Solution): string {
  return `Tuning was stopped${after.wasStopped ? ', and the level was not searched again in full' : ' early'}.`;
}

/** An edit would cancel a drag that is under way, and go unseen behind a game. */
async function untilNotDraggingOrPlaying({ store, chrome }: Editor): Promise<void> {
  while (store.getState().gesture || chrome.getState().playtesting) {
    await new Promise((changed) => {
      const stop = (store.getState().gesture ? store : chrome).subscribe(() => changed(stop()));
    });
  }
}

/** Only the health factors and the best plan are taken over, so art, names and other plans stay as they now are. */
function apply(
  editor: Editor,
  from: Level,
  { healthFactors, waves, before, after }: Tuning,
  wasStopped: boolean,
): void {
  const untuned = editor.settledLevel;
  editor.edit('Tune the waves', (now) => withTunedPlan(withHealthFactors(now, healthFactors), after.steps));
  const level = editor.settledLevel;
  // The editor has refused the edit, and said why.
  if (!isAsHard(level, withHealthFactors(from, healthFactors))) return;
  const tuned = { before, after, hasNewPlan: !sameData(before.steps, after.steps), waves, wasStopped };
  recordSearch(editor, { level, answer: after, tuned });
  const sentences = [
    wasStopped && stoppedText(after),
    healthFactors.size === 0 ? 'No wave’s health was changed.' : !wasStopped && 'Tuned.',
    !after.wasStopped && waves.some(({ miss }) => miss) && reachedText(waves),
    after.steps.length > 0 && `The plan used is kept as “${TUNED_PLAN}”.`,
  ];
  const text = sentences.filter(Boolean).join(' ');
  if (level === untuned) editor.notify(text);
  else editor.notifyWithUndo(text);
}

async function findTuning(editor: Editor, context: WorkContext, effort: number): Promise<Tuning | undefined> {
  const { level, run, stop, tell } = context;
  const { targets } = editor.difficulty.getState();
  const before = freshSolution(editor) ?? (await searchIn(editor, context, effort));
  if ('obstacle' in before || whyNotTunable(level, before) || stop.aborted) return undefined;
  const wanted = level.waves.map(({ id }) => targets.get(id));
  const onProgress = (round: number, part: number): void => tell({ round, part });
  onProgress(1, 0);
  const tuning = await tune(withoutArt(level), wanted, run, { before, keepsPlan: true, effort, stop, onProgress });
  if ('obstacle' in tuning) throw new Error(tuning.obstacle);
  return tuning;
}

/** Sets the waves' health to meet the targets, in one undo step. Any edit that matters to the answer calls it off. */
export function tuneWaves(editor: Editor, effort = DEFAULT_EFFORT): Promise<void> {
  return startWork(editor, 'tuning', async (context) => {
    const { level, stop, dropped } = context;
    const stopGuarding = editor.store.subscribe((now, before) => {
      if (now.gesture || (now.level === before.level && !before.gesture) || isAsHard(level, now.level)) return;
      editor.difficulty.getState().work?.drop();
      editor.difficulty.setState({ failure: LEVEL_CHANGED });
    });
    dropped.addEventListener('abort', stopGuarding);
    const tuning = await findTuning(editor, context, effort);
    await untilNotDraggingOrPlaying(editor);
    stopGuarding();
    if (tuning && !dropped.aborted) apply(editor, level, tuning, stop.aborted);
  });
}
