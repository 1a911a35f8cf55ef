import { sameData } from '../../level/sameData.ts';
import type { Level } from '../../level/schema.ts';
import { TUNED_PLAN, tunedPlanOf } from '../../level/tunedPlan.ts';
import { counted, nameOf, namesText, waveName } from '../../level/wording.ts';
import type { BestPlan, Solution, TypeWorth, WaveMargin } from './answer.ts';
import { LARGEST_MARGIN } from './ladder.ts';
import { hasSpike, medianOf } from './spike.ts';

/** A level or a wave with this margin is easy. */
export const EASY_MARGIN = 3;
/** Below this the best plan has little to spare. */
const TIGHT_MARGIN = 1.25;
const NEARLY_AS_GOOD = 0.95;
const MOST_NAMED = 5;
const MOST_IN_A_TITLE = 2;

/** One of a designer's questions, answered in a few words and then in a sentence or two. */
export interface Finding {
  readonly topic: 'level' | 'better' | 'spike' | 'dull' | 'careless' | 'alone' | 'unused';
  readonly title: string;
  readonly text: string;
  /** Whether the designer will want to change something. */
  readonly isWorrying: boolean;
  /** The ids of the waves or the tower types that it names. */
  readonly ids: readonly string[];
}

/** As in `1.25×`. */
export function marginText(margin: number): string {
  return `${margin}×${margin >= LARGEST_MARGIN ? ' or more' : ''}`;
}

export function isTunedPlan(level: Level, { steps, better }: BestPlan & Pick<Solution, 'better'>): boolean {
  return better !== undefined || sameData(tunedPlanOf(level)?.steps, steps);
}

/** The plan that an answer's margins are of. */
export function planText(level: Level, solution: Solution): string {
  return `the ${planWords(level, solution)}`;
}

function planWords(level: Level, solution: Solution): string {
  return isTunedPlan(level, solution) ? `plan “${TUNED_PLAN}”` : 'best plan found';
}

function listOf(names: readonly string[]): string {
  return namesText(names, MOST_NAMED);
}

function whyNotAsItIs(level: Level, { verdict, cause }: Solution): string {
  if (verdict.result === 'holds') return 'It holds at their real health too, but only by luck.';
  const fatal = level.waves.find(({ id }) => id === verdict.wave);
  return fatal ? `At their real health ${waveName(level, fatal)} takes the last life.` : cause;
}

/** Whether it is won by having lives to spare, and not by stopping enemies. Its margin then says nothing. */
export function cannotBeLost(level: Level, { margin, holdsUnaided, waves }: Solution): boolean {
  const everyWaveLeaks = waves.every((wave) => !wave.hasEnemies || wave.margin < 1);
  return holdsUnaided && (level.towers.length === 0 || (margin >= LARGEST_MARGIN && everyWaveLeaks));
}

function levelFinding(level: Level, solution: Solution): Pick<Finding, 'title' | 'text' | 'isWorrying'> {
  const { margin, verdict, steps, nothingToBuy, holdsUnaided } = solution;
  if (cannotBeLost(level, solution)) {
    const text = `Its enemies cannot take ${counted(level.lives, 'life', 'lives')} however strong they are, so a player who builds nothing wins. Send more of them, or give fewer lives.`;
    return { title: 'It cannot be lost', text, isWorrying: true };
  }
  const who = nothingToBuy
    ? `${nothingToBuy} As it stands, the level`
    : steps.length > 0
      ? `The ${planWords(level, solution)}`
      : 'With nothing built, the level';
  const upTo = margin >= LARGEST_MARGIN ? `even at ${LARGEST_MARGIN}×` : `up to ${marginText(margin)}`;
  if (margin >= 1) {
    const word = margin >= EASY_MARGIN ? 'Easy' : margin >= TIGHT_MARGIN ? 'It can be won' : 'It can just be won';
    const text = `${who} holds ${upTo} the enemies’ health. At their real health it ends with ${counted(verdict.lives, 'life', 'lives')}.`;
    const unaided = holdsUnaided && steps.length > 0 ? ' A player who builds nothing wins too.' : '';
    return { title: `${word}: margin ${marginText(margin)}`, text: text + unaided, isWorrying: false };
  }
  const reach =
    margin > 0
      ? `holds only ${upTo} the enemies’ health.`
      : 'does not hold even at a hundredth of the enemies’ health.';
  const now = whyNotAsItIs(level, solution);
  const doubt = nothingToBuy ? '' : ' That is no proof that nobody can win.';
  const title = nothingToBuy ? 'Nothing can be built' : 'No way found';
  return {
    title: `${title}: margin ${marginText(margin)}`,
    text: `${who} ${reach} ${now}${doubt}`,
    isWorrying: true,
  };
}

function betterFindings({ better }: Solution): Finding[] {
  if (!better) return [];
  const text = `The gain is small, so the level’s and the waves’ margins are still those of “${TUNED_PLAN}”.`;
  return [
    {
      topic: 'better',
      title: `The best plan found reaches ${marginText(better.margin)}`,
      text,
      isWorrying: false,
      ids: [],
    },
  ];
}

/** Whether no tower ever stands, so that every wave's margin is 0. */
export function isUndefended(level: Level, { steps }: Solution): boolean {
  return steps.length === 0 && level.towers.length === 0;
}

function waveFindings(level: Level, solution: Solution): Finding[] {
  const { waves } = solution;
  const sent = waves.filter(({ hasEnemies }) => hasEnemies);
  if (sent.length < 2 || isUndefended(level, solution)) return [];
  const indexes = new Map(waves.map((wave, i) => [wave, i]));
  const nameOfWave = (wave: WaveMargin): string => waveName(level, level.waves[indexes.get(wave)!]!);
  const margins = sent.map(({ margin }) => margin);
  const tightest = sent.reduce((a, b) => (b.margin < a.margin ? b : a));
  const [typical, isSpike] = [medianOf(margins)!, hasSpike(margins)];
  const leaking = waves.filter(({ hasEnemies, margin }) => hasEnemies && margin < 1);
  const plan = planText(level, solution);
  const through =
    tightest.margin > 0
      ? `Some of it gets past ${plan} above ${marginText(tightest.margin)} its health`
      : `Some of it always gets past ${plan}`;
  const dull = waves.filter(({ hasEnemies, margin }) => hasEnemies && margin >= EASY_MARGIN);
  const spike: Finding = {
    topic: 'spike',
    title: isSpike ? `The spike is ${nameOfWave(tightest)}` : 'No wave is a spike',
    text: isSpike
      ? `${through}, where a typical wave has a margin of ${marginText(typical)}.`
      : `Against ${plan} the hardest is ${nameOfWave(tightest)}, with a margin of ${marginText(tightest.margin)}, and a typical wave has ${marginText(typical)}.`,
    isWorrying: isSpike,
    ids: [tightest.id],
  };
  const allTooHard: Finding = {
    topic: 'spike',
    title: `${leaking.length} of ${sent.length} waves get through`,
    text: `No one of them is the spike: ${plan} lets some of ${listOf(leaking.map(nameOfWave))} past.`,
    isWorrying: true,
    ids: leaking.map(({ id }) => id),
  };
  const dullNames = listOf(dull.map(nameOfWave));
  const isMany = dull.length > MOST_IN_A_TITLE;
  const which =
    dull.length === sent.length
      ? 'Every wave is'
      : `${isMany ? counted(dull.length, 'wave') : dullNames} ${dull.length > 1 ? 'are' : 'is'}`;
  const each = isMany ? `Each of ${dullNames}` : dull.length > 1 ? 'Each' : dull.length > 0 ? 'It' : 'None';
  return [
    !isSpike && leaking.length > 1 ? allTooHard : spike,
    {
      topic: 'dull',
      title: dull.length > 0 ? `${which} dull` : 'No wave is dull',
      text: `${each} could have ${EASY_MARGIN}× its health and still be stopped whole by ${plan}.`,
      isWorrying: dull.length > 0,
      ids: dull.map(({ id }) => id),
    },
  ];
}

export function carelessShare({ games, won }: NonNullable<Solution['careless']>): string {
  return `${Math.round((100 * won) / games)}%`;
}

function carelessFindings({ careless }: Solution): Finding[] {
  if (!careless) return [];
  const { games, won } = careless;
  const title = won === 0 ? 'A careless player never wins' : `A careless player wins ${carelessShare(careless)}`;
  const text = `Building whatever there was gold for, at random near the road, won ${won} of ${games} games.`;
  return [{ topic: 'careless', title, text, isWorrying: false, ids: [] }];
}

function typeFindings(level: Level, solution: Solution): Finding[] {
  const { types = [] } = solution;
  const { margin } = solution.better ?? solution;
  // Where any plan will do, or none, the choice says nothing of a type.
  if (types.length < 2 || margin === 0 || margin >= LARGEST_MARGIN || types.every(({ built }) => built === 0))
    return [];
  const nameOfType = ({ id }: { id: string }): string => nameOf(level.towerTypes.find((type) => type.id === id)!);
  const best = types.reduce((a, b) => (b.alone > a.alone ? b : a));
  const isAsGood = best.alone >= margin * NEARLY_AS_GOOD;
  const [name, wins] = [nameOfType(best), best.alone >= 1];
  const isAllYouNeed = wins && isAsGood;
  const alone: Finding = {
    topic: 'alone',
    title: wins
      ? `${name} ${isAllYouNeed ? 'is all you need' : 'alone can win, but a mix does better'}`
      : 'No one tower type is enough',
    text: `Building only ${name} reaches a margin of ${marginText(best.alone)}, and ${isAsGood ? 'no mix did clearly better' : `the best plan found reaches ${marginText(margin)}`}.`,
    isWorrying: isAllYouNeed,
    ids: [best.id],
  };
  const hasUse = (type: TypeWorth): boolean =>
    type.isUsed || type.alone >= Math.min(margin * NEARLY_AS_GOOD, wins ? best.alone : Infinity);
  const idle = types.filter((type) => !hasUse(type));
  // One search can miss a use, so it never says that there is none. That every type has one, it could not show.
  if (idle.length === 0) return [alone];
  const them = idle.length > 1 ? 'them' : 'it';
  const unused: Finding = {
    topic: 'unused',
    title: `This search found no use for ${listOf(idle.map(nameOfType))}`,
    text: `Its best plans leave ${them} out, and did worse with ${them} in place of their main type. The price may be too high, though another search may find a use.`,
    isWorrying: true,
    ids: idle.map(({ id }) => id),
  };
  return [alone, unused];
}

/** A solution in plain words. `level` is the one that was searched. */
export function findingsOf(level: Level, solution: Solution): Finding[] {
  return [
    { topic: 'level', ids: [], ...levelFinding(level, solution) },
    ...betterFindings(solution),
    ...waveFindings(level, solution),
    ...carelessFindings(solution),
    ...typeFindings(level, solution),
  ];
}
