import { fullHealthOf, type BattleEvent, type Setup, type State, type TowerState } from '../battle/internal.ts';
import { EPSILON, indexById, timetableOf, type ModelGroup } from '../core/internal.ts';
import { LIMITS } from '../level/limits.ts';
import { HistoryWriter, peakBetween, standingAt, type Standing } from './history.ts';
import type { WaveResult, StepResult, Results } from './results.ts';

/** While only burns and heals change anything, the standing is noted this often. */
const UNTOLD_HEALTH_SECONDS = 0.1;

interface Count {
  spawned: number;
  killed: number;
  leaked: number;
}

/** How a group has fared. Its own enemies and its children are counted apart, by their enemy type. */
interface Tally {
  readonly byType: Map<number, Count>;
  lastGone: number;
}

/** Turns a battle's events, in order of time, into its figures. */
export class Recorder {
  private readonly setup: Setup;
  private readonly history: HistoryWriter;
  private readonly standing: Standing;
  private readonly tallies: Tally[];
  private readonly typeById: Map<string, number>;
  private readonly steps: StepResult[];
  private readonly calls: number[];
  private moment = -Infinity;
  private loss: Results['loss'];

  constructor(setup: Setup) {
    const { model, lives, gold } = setup;
    this.setup = setup;
    if (lives <= 0) this.loss = { time: 0, wave: null };
    const enemies = model.groups.reduce((sum, { count }) => sum + (count < Infinity ? count : 0), 0);
    this.history = new HistoryWriter(Math.min(enemies, LIMITS.enemies));
    this.standing = { alive: 0, health: 0, killed: 0, leaked: 0, lives, gold };
    this.tallies = model.groups.map(() => ({ byType: new Map(), lastGone: 0 }));
    this.typeById = indexById(model.enemies.map(({ id }) => id));
    this.steps = setup.steps.map(() => ({ due: Infinity, time: Infinity }));
    this.calls = model.waves.map(() => Infinity);
  }

  /** Takes in what burns and heals have done, ahead of the tick's events. */
  takeUntoldHealth(state: State): void {
    const [first] = state.events;
    if (!first && state.time < this.moment + UNTOLD_HEALTH_SECONDS) return;
    this.moveTo(first?.time ?? state.time);
    this.standing.health += state.untoldHealth;
    state.untoldHealth = 0;
  }

  add(event: BattleEvent): void {
    const { standing } = this;
    const { type } = event;
    if (type === 'shot' || type === 'splash' || type === 'chain') return;
    this.moveTo(event.time);
    if (type === 'hit') standing.health -= event.damage;
    else if (type === 'spawn') {
      standing.alive++;
      standing.health += event.health;
      this.countOf(event).spawned++;
      this.history.addSpawn(event.time, this.typeById.get(event.enemyType)!);
    } else if (type === 'kill') {
      standing.gold += event.bounty;
      this.countGone(event, 'killed');
    } else if (type === 'leak') {
      standing.health -= event.health;
      standing.lives -= event.livesCost;
      this.countGone(event, 'leaked');
      const { groups, waves } = this.setup.model;
      if (standing.lives < EPSILON) this.loss ??= { time: event.time, wave: waves[groups[event.group]!.wave]!.id };
    } else if (type === 'waveCleared') standing.gold += event.reward;
    else if (type !== 'waveStart') this.addStep(event);
    // An empty field has no health, whatever rounding has left over.
    if (standing.alive === 0 || standing.health < 0) standing.health = 0;
  }

  /** Where events stopped early, later times assume no more kills. */
  finish(stood: readonly TowerState[]): Results {
    const { setup, steps, calls, loss } = this;
    const { model } = setup;
    this.history.addStanding(this.moment, this.standing);
    const history = this.history.finish();
    const slows = stood.length > 0 && setup.towerTypes.some(({ slow }) => slow);
    const totals = model.groups.map((group) => this.totalsOf(group));
    const endOf = (group: ModelGroup, start: number): number => {
      const { enemies, killed, leaked, spawned } = totals[group.number]!;
      const isDelayed = spawned > 0 && (slows || enemies > group.count);
      if (killed + leaked === enemies && (killed > 0 || isDelayed)) return this.tallies[group.number]!.lastGone;
      return isDelayed ? Infinity : start + group.duration;
    };
    const timetable = timetableOf(model, endOf, calls);
    const groups = timetable.groups.map((times, i) => ({
      ...times,
      killed: totals[i]!.killed,
      leaked: totals[i]!.leaked,
    }));
    const waves = timetable.waves.map(({ id, start, end }, wave): WaveResult => {
      const sums = { enemies: 0, health: 0, killed: 0, leaked: 0, bounty: 0, livesLost: 0 };
      for (const { number } of model.waves[wave]!.groups) {
        for (const key of Object.keys(sums) as (keyof typeof sums)[]) sums[key] += totals[number]![key];
      }
      const { lives, gold } = standingAt(history, end);
      return { id, start, end, ...sums, lives, gold };
    });
    const towers = stood.map(({ id, type, x, y, kills, damage, step, built, sold }) => {
      return { id, type, x, y, kills, damage, step, built, sold };
    });
    const peak = peakBetween(history, 0, Infinity);
    return { ...history, end: timetable.end, waves, groups, towers, steps, calls, loss, peak };
  }

  /** Only whole moments are kept, or one enemy leaving as another spawns would count as two alive. */
  private moveTo(time: number): void {
    if (time <= this.moment + EPSILON) return;
    this.history.addStanding(this.moment, this.standing);
    this.moment = time;
  }

  private addStep(event: Extract<BattleEvent, { step: number }>): void {
    const step = this.steps[event.step]!;
    step.due = Math.min(step.due, event.time);
    if (event.type === 'refusal') step.refusal = event.reason;
    if (event.type === 'refusal' || event.type === 'wait') return;
    step.time = event.time;
    if (event.type === 'call') {
      step.called = event.wave;
      this.calls[event.wave] = event.time;
    }
    this.standing.gold += event.type === 'call' ? event.bonus : event.type === 'sell' ? event.refund : -event.cost;
  }

  private countOf({ group, enemyType }: BattleEvent<'spawn' | 'kill' | 'leak'>): Count {
    const [{ byType }, type] = [this.tallies[group]!, this.typeById.get(enemyType)!];
    let count = byType.get(type);
    if (!count) byType.set(type, (count = { spawned: 0, killed: 0, leaked: 0 }));
    return count;
  }

  private countGone(event: BattleEvent<'kill' | 'leak'>, how: 'killed' | 'leaked'): void {
    const tally = this.tallies[event.group]!;
    this.standing.alive--;
    this.standing[how]++;
    this.countOf(event)[how]++;
    tally.lastGone = Math.max(tally.lastGone, event.time);
    this.history.addEnding(event, how === 'killed', this.typeById.get(event.enemyType)!);
  }

  private totalsOf(group: ModelGroup): Count & Pick<WaveResult, 'enemies' | 'health' | 'bounty' | 'livesLost'> {
    const { count } = group;
    const health = count && (count === Infinity ? count : count * fullHealthOf(this.setup, group));
    const totals = { enemies: count, health, spawned: 0, killed: 0, leaked: 0, bounty: 0, livesLost: 0 };
    for (const [type, { spawned, killed, leaked }] of this.tallies[group.number]!.byType) {
      const { bounty, livesCost } = this.setup.enemyTypes[type]!;
      const children = type === group.enemy ? 0 : spawned;
      totals.enemies += children;
      totals.health += children * fullHealthOf(this.setup, group, type);
      totals.spawned += spawned;
      totals.killed += killed;
      totals.leaked += leaked;
      totals.bounty += killed * bounty;
      totals.livesLost += leaked * livesCost;
    }
    return totals;
  }
}
