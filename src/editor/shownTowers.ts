import type { Outcome } from '../balance/fight.ts';
import { EPSILON } from '../core/internal.ts';
import { sameInputs } from '../level/Cache.ts';
import type { Point } from '../level/geometry.ts';
import { firstTypeOf, placeKey, readPlan, type PlanTower } from '../level/planTowers.ts';
import type { Level, Plan } from '../level/schema.ts';
import type { Editor } from './Editor.ts';
import { playedPlan, shownPlan } from './plans.ts';
import { previewOf, type Preview } from './preview.ts';

export type Score = Pick<Outcome['towers'][number], 'kills' | 'damage'>;

/** A tower as the map shows it at the playhead. */
export interface ShownTower extends Point {
  type: string;
  /** Its upgrades so far. */
  rank: number;
  /** A ghost is not built yet, and a skipped one cannot be. */
  state: 'standing' | 'ghost' | 'skipped';
  /** Undefined while no plan is shown. */
  planned?: PlanTower;
  /** Over the whole battle. Undefined until this very battle has been fought, and for a tower that never stands. */
  score?: Score;
}

/** Whose scores the map shows. An idle tower is one that harms nobody. */
type Scored = 'all' | 'idle' | 'none';

function shownScore(score: Score | undefined, scored: Scored): Score | undefined {
  return scored === 'all' || (scored === 'idle' && score?.damage === 0) ? score : undefined;
}

export function startingTowers({ towers }: Level, outcome?: Outcome, scored: Scored = 'all'): ShownTower[] {
  return towers.map(({ x, y, type }, i) => ({
    x,
    y,
    type,
    rank: 0,
    state: 'standing',
    score: shownScore(outcome?.towers[i], scored),
  }));
}

function unplayed(plan: Plan, tower: PlanTower): ShownTower {
  const { x, y, starting } = tower;
  return { x, y, type: firstTypeOf(plan, tower), rank: 0, state: starting ? 'standing' : 'ghost', planned: tower };
}

/** A starting tower goes by its number, and any other by its build step. */
function originOf(step: number, number: number): number {
  return step < 0 ? ~number : step;
}

/** Those that stand and, in each place that has none, the next to come. */
function played(level: Level, plan: Plan, { replay, outcome }: Preview, scored: Scored): ShownTower[] {
  const records = new Map(outcome?.towers.map((record, i) => [originOf(record.step, i), record]));
  const standing = new Map(replay.towers().map((tower) => [originOf(tower.step, tower.number), tower]));
  const taken = new Set(replay.towers().map((tower) => placeKey(level, tower)));
  const hasCome = (time = Infinity): boolean => time <= replay.time + EPSILON;
  return readPlan(level, plan).towers.flatMap((tower, i): ShownTower | [] => {
    const origin = originOf(tower.starting ? -1 : tower.steps[0]!, i);
    const now = standing.get(origin);
    const record = records.get(origin);
    const key = placeKey(level, tower);
    const shown = { ...unplayed(plan, tower), score: shownScore(record, scored) };
    if (now) return { ...shown, type: now.type, rank: now.rank, state: 'standing' };
    // Until the battle has been fought, a tower that may have been sold is not taken for one to come.
    const sale = outcome
      ? record?.sold
      : tower.steps.map((step) => plan.steps[step]!).find((step) => step.do === 'sell')?.at;
    if (tower.starting || taken.has(key) || hasCome(sale)) return [];
    taken.add(key);
    return outcome?.steps[origin]!.refusal ? { ...shown, state: 'skipped' } : shown;
  });
}

/** The same list for as long as no tower changes, so that playback draws them again only then. */
export function shownTowersOf(editor: Editor, preview = previewOf(editor)): readonly ShownTower[] {
  const { state, cache } = editor;
  const { level } = state;
  const { replay, outcome } = preview;
  const plan = shownPlan(state);
  const scored = scoredTowers(editor);
  if (!plan) {
    const fought = scored === 'none' ? undefined : outcome;
    return cache.get(startingTowers, [level.towers, fought, scored], () => startingTowers(level, fought, scored));
  }
  const reading = readPlan(level, plan);
  if (!playedPlan(state))
    return cache.get(unplayed, [reading], () => reading.towers.map((tower) => unplayed(plan, tower)));
  const standing = replay
    .towers()
    .map(({ number, rank }) => `${number} ${rank}`)
    .join();
  // A tower may come and go between two looks.
  const sold = outcome?.towers.filter((tower) => tower.sold <= replay.time + EPSILON).length;
  return cache.get<ShownTower[]>(played, [reading, replay, outcome, standing, sold, scored], (newest) => {
    const towers = played(level, plan, preview, scored);
    const isSame =
      newest?.length === towers.length &&
      towers.every((tower, i) => sameInputs(Object.values(tower), Object.values(newest[i]!)));
    return isSame ? newest : towers;
  });
}

/** The labels crowd the map, so they wait to be asked for. In a drag they would only flicker. */
function scoredTowers({ state, chrome }: Editor): Scored {
  if (!state.scoresOn || !state.towersOn || state.gesture) return 'none';
  return ['tower', 'plan', 'step'].includes(state.selection.kind) || chrome.getState().dock === 'table'
    ? 'all'
    : 'idle';
}
