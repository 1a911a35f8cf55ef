import { fullHealthOf, type BattleEvent, type Setup } from '../battle/internal.ts';
import { EPSILON, timetableOf, type GroupTimes } from '../core/internal.ts';
import { LIMITS } from '../level/limits.ts';
import { HistoryWriter, peakBetween, standingAt, type History, type Standing } from './history.ts';

export interface WaveResult {
  readonly id: string;
  readonly start: number;
  readonly end: number;
  /** Infinity if endless, like `health`. */
  readonly enemies: number;
  readonly health: number;
  readonly killed: number;
  readonly leaked: number;
  readonly bounty: number;
  readonly livesLost: number;
  /** As they stand when the wave ends, its reward included, like `gold`. */
  readonly lives: number;
  readonly gold: number;
}

/** A battle's figures, as plain data. Times are seconds from its start, and Infinity means never. */
export interface Results extends History {
  /** When the last enemy is gone. */
  readonly end: number;
  readonly waves: WaveResult[];
  /** In file order, like `towers`. */
  readonly groups: (GroupTimes & { killed: number; leaked: number })[];
  /** `damage` is the health taken off enemies. */
  readonly towers: { id: string; kills: number; damage: number }[];
  readonly peak: Pick<Standing, 'alive' | 'health' | 'leaked'>;
  /** When the lives ran out, and the id of the wave that took the last. A level that starts with none has no such wave. */
  readonly loss: { time: number; wave: string | null } | undefined;
}

/** Turns a battle's events, in order of time, into its figures. */
export class Recorder {
  private readonly setup: Setup;
  private readonly history: HistoryWriter;
  private readonly standing: Standing;
  private readonly groups: { killed: number; leaked: number; lastGone: number }[];
  private readonly towers: Results['towers'];
  private moment = -Infinity;
  private loss: Results['loss'];

  constructor(setup: Setup) {
    const { model, towers, lives, gold } = setup;
    this.setup = setup;
    if (lives <= 0) this.loss = { time: 0, wave: null };
    const enemies = model.groups.reduce((sum, { count }) => sum + (count < Infinity ? count : 0), 0);
    this.history = new HistoryWriter(Math.min(enemies, LIMITS.enemies));
    this.standing = { alive: 0, health: 0, killed: 0, leaked: 0, lives, gold };
    this.groups = model.groups.map(() => ({ killed: 0, leaked: 0, lastGone: 0 }));
    this.towers = towers.map(({ id }) => ({ id, kills: 0, damage: 0 }));
  }

  add(event: BattleEvent): void {
    const { standing, history } = this;
    // Only whole moments are kept, or one enemy leaving as another spawns would count as two alive.
    if (event.time > this.moment + EPSILON) {
      history.addStanding(this.moment, standing);
      this.moment = event.time;
    }
    if (event.type === 'waveCleared') standing.gold += event.reward;
    else if (event.type === 'spawn') {
      standing.alive++;
      standing.health += event.health;
    } else if (event.type === 'hit') {
      standing.health -= event.damage;
      this.towers[event.tower]!.damage += event.damage;
    } else if (event.type === 'kill') {
      standing.gold += event.bounty;
      this.towers[event.tower]!.kills++;
      this.countGone(event, 'killed');
    } else if (event.type === 'leak') {
      standing.health -= event.health;
      standing.lives -= event.livesCost;
      this.countGone(event, 'leaked');
      const { groups, waves } = this.setup.model;
      if (standing.lives < EPSILON) this.loss ??= { time: event.time, wave: waves[groups[event.group]!.wave]!.id };
    }
    // An empty field has no health, whatever rounding has left over.
    if (standing.alive === 0 || standing.health < 0) standing.health = 0;
  }

  /** Where events stopped early, later times assume no more kills. */
  finish(): Results {
    const { setup, towers, loss } = this;
    const { model } = setup;
    this.history.addStanding(this.moment, this.standing);
    const history = this.history.finish();
    const timetable = timetableOf(model, (group, start) => {
      const { killed, leaked, lastGone } = this.groups[group.number]!;
      return killed > 0 && killed + leaked === group.count ? lastGone : start + group.duration;
    });
    const groups = timetable.groups.map((times, i) => {
      const { killed, leaked } = this.groups[i]!;
      return { ...times, killed, leaked };
    });
    const waves = timetable.waves.map(({ id, start, end }, wave): WaveResult => {
      const totals = { enemies: 0, health: 0, killed: 0, leaked: 0, bounty: 0, livesLost: 0 };
      for (const group of model.waves[wave]!.groups.filter(({ count }) => count > 0)) {
        const { killed, leaked } = groups[group.number]!;
        const { bounty, livesCost } = model.enemies[group.enemy]!;
        totals.enemies += group.count;
        totals.health += group.count === Infinity ? Infinity : group.count * fullHealthOf(setup, group);
        totals.killed += killed;
        totals.leaked += leaked;
        totals.bounty += killed * bounty;
        totals.livesLost += leaked * livesCost;
      }
      const { lives, gold } = standingAt(history, end);
      return { id, start, end, ...totals, lives, gold };
    });
    return { ...history, end: timetable.end, waves, groups, towers, loss, peak: peakBetween(history, 0, Infinity) };
  }

  private countGone(event: BattleEvent<'kill' | 'leak'>, how: 'killed' | 'leaked'): void {
    const group = this.groups[event.group]!;
    this.standing.alive--;
    this.standing[how]++;
    group[how]++;
    group.lastGone = Math.max(group.lastGone, event.time);
    this.history.addEnding(event, how === 'killed');
  }
}
