import type { Level } from '../level/schema.ts';
import { isOverspent, towerCostOf } from '../level/towerCost.ts';
import { clockText, counted, figure, waveName } from '../level/wording.ts';
import type { Outcome } from './fight.ts';
import { standingAt } from './history.ts';
import { modelOf, simulationOf } from '../level/simulation.ts';

export interface Verdict {
  result: 'overspent' | 'lost' | 'unfinished' | 'holds';
  /** At the very end. Play goes on after a loss, so it may be below zero. */
  lives: number;
  /** For a loss, the id of the wave whose enemy took the last life. */
  wave: string | null;
}

export function verdictOf(level: Level, outcome: Outcome): Verdict {
  const { lives } = standingAt(outcome, Infinity);
  const { loss, cut, waves } = outcome;
  if (isOverspent(level)) return { result: 'overspent', lives, wave: null };
  if (loss) return { result: 'lost', lives, wave: loss.wave };
  return { result: cut || waves.some(({ end }) => end === Infinity) ? 'unfinished' : 'holds', lives, wave: null };
}

/** How many groups should send enemies and cannot, for want of a path or an enemy. A level may hold only thanks to that. */
export function idleGroupsOf(level: Level): number {
  return modelOf(level).groups.filter(({ count, data }) => count === 0 && (data.endless || data.count !== 0)).length;
}

/** The verdict in a few words, and its cause in a sentence. `unit` is that of a figure which ends the title. */
export function verdictText(level: Level, outcome: Outcome): { title: string; unit?: string; cause: string } {
  const { result, lives, wave } = verdictOf(level, outcome);
  const nameAt = (index: number): string => (level.waves[index] ? waveName(level, level.waves[index]) : 'A wave');
  const atTheEnd = `${counted(lives, 'life', 'lives')} at the end.`;
  const idle = idleGroupsOf(level);
  if (result === 'holds' && idle > 0) {
    const cause = `${counted(idle, 'group sends', 'groups send')} nothing, for want of a path or an enemy. ${atTheEnd}`;
    return { title: `Holds without ${counted(idle, 'group')}`, cause };
  }
  if (result === 'holds') {
    const { killed, leaked } = standingAt(outcome, Infinity);
    const why =
      leaked > 0 ? 'Every enemy gets through, but they are too few to take the last life.' : 'No enemy comes.';
    const cause = killed > 0 ? atTheEnd : `${atTheEnd} ${why}`;
    return { title: `Holds with ${figure(lives)}`, unit: lives === 1 ? 'life' : 'lives', cause };
  }
  if (result === 'overspent') {
    const cost = towerCostOf(level);
    return {
      title: `Overspent by ${figure(cost - level.gold)}`,
      unit: 'gold',
      cause: `The towers cost ${figure(cost)} gold, and the level starts with ${figure(level.gold)}.`,
    };
  }
  if (result === 'lost') {
    const index = outcome.waves.findIndex(({ id }) => id === wave);
    if (index < 0) return { title: 'Lost at the start', cause: 'The level starts with no lives.' };
    return {
      title: `Lost in wave ${index + 1}`,
      cause: `An enemy of ${nameAt(index)} takes the last life at ${clockText(outcome.loss!.time)}. ${atTheEnd}`,
    };
  }
  // A limit may leave a wave with no known end, though it has one.
  const stuck = outcome.waves.findIndex(
    ({ end }, i) => end === Infinity && (!outcome.cut || simulationOf(level).waves[i]!.end === Infinity),
  );
  const waiting = outcome.waves.findIndex(({ start }) => start === Infinity);
  const cause =
    stuck < 0
      ? `Play stops at ${clockText(outcome.cut!.at)}, at ${outcome.cut!.limit}.`
      : `${nameAt(stuck)} never ends${waiting < 0 ? '' : `, and ${nameAt(waiting)} never starts`}.`;
  return { title: 'Unfinished', cause };
}

/** A verdict as it is shown. */
export interface Finding {
  /** A level that holds without stopping anyone, or thanks to groups that send nothing, does not look as if it held. */
  look: Verdict['result'];
  title: string;
  cause: string;
  leaked: number;
}

export function findingOf(level: Level, outcome: Outcome): Finding {
  const { result, lives } = verdictOf(level, outcome);
  const { title, unit, cause } = verdictText(level, outcome);
  const { killed, leaked } = standingAt(outcome, Infinity);
  const finding = { look: result, title: unit ? `${title} ${unit}` : title, cause, leaked };
  if (result !== 'holds') return finding;
  if (idleGroupsOf(level) > 0) return { ...finding, look: 'unfinished' };
  if (killed > 0) return finding;
  const plainly = leaked > 0 ? `No kills, ${counted(lives, 'life', 'lives')} left` : 'No enemies';
  return { ...finding, look: 'unfinished', title: plainly };
}
