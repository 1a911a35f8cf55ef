import type { Journey } from '../../core/journey.ts';
import { waveStart, type Model } from '../../core/model.ts';
import { GUARD } from '../../core/numbers.ts';
import { simulate, type FullSimulation } from '../../core/simulation.ts';
import { LIMITS } from '../../level/limits.ts';
import type { Level } from '../../level/schema.ts';
import { Agenda } from './agenda.ts';
import type { Battle } from './battle.ts';
import { Field, type Squad } from './field.ts';
import { Gun, NOBODY } from './gun.ts';
import { DEATH, LEAK, Ledger, REWARD, SPAWN } from './ledger.ts';
import { Reach, type Pass } from './reach.ts';
import { summarize, type WaveInPlay } from './summary.ts';

// A unit of work is one event, or one look by a tower at an enemy.
const WORK_PER_SLICE = 1200;
// With the limits on time and enemies, these bound the work and the memory for any tick rate and any crowd.
const MOST_WORK = 200_000_000;
const MOST_ENTRIES = 5 * LIMITS.enemies;
const NO_PASSES: readonly Pass<Gun>[] = [];

/** Plays a level against its towers, yielding about every millisecond so that it can run between frames. */
export function fight(simulation: FullSimulation, level: Level): Generator<void, Battle> {
  return new Fight(simulation.model, level).play();
}

export function runBattle(level: Level): Battle {
  const steps = fight(simulate(level), level);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/**
 * Spawns, exits and wave starts are events at their exact times. A tick is played only when a ready tower has an enemy
 * near, after the events up to it. The agenda holds enemies by their numbers, and groups and then waves below zero.
 */
class Fight {
  private readonly model: Model;
  private readonly level: Level;
  private readonly field: Field;
  private readonly ledger: Ledger;
  private readonly waves: WaveInPlay[];
  private readonly guns: Gun[] = [];
  private readonly agenda = new Agenda();
  private readonly passes = new Map<Journey, Pass<Gun>[]>();
  private lastTick = -1;
  private nextTick = Infinity;
  private work = 0;
  private sliceEnd = WORK_PER_SLICE;

  constructor(model: Model, level: Level) {
    this.model = model;
    this.level = level;
    this.field = new Field(model, level);
    this.waves = model.waves.map(() => ({ squads: [], start: Infinity, left: 0 }));
    for (const squad of this.field.squads) {
      this.waves[squad.wave]!.squads.push(squad);
      this.waves[squad.wave]!.left += squad.troop.count;
    }
    const types = new Map(level.towerTypes.map((type) => [type.id, type] as const).reverse());
    let { gold } = level;
    level.towers.forEach((tower, number) => {
      const type = types.get(tower.type);
      gold -= type?.cost ?? 0;
      if (type && type.rate > 0) this.guns.push(new Gun(number, tower, type, model.pace.tickRate));
    });
    this.ledger = new Ledger(level.lives, gold);
  }

  *play(): Generator<void, Battle> {
    const { model, field, agenda, guns, ledger } = this;
    const { squads } = field;
    const reach = new Reach(guns);
    let time = 0;
    this.planWave(0, 0, 0);
    while (!this.isSpent()) {
      if (this.sliceIsOver(1)) yield;
      const tickTime = this.nextTick / model.pace.tickRate;
      const isEvent = agenda.nextTime() <= tickTime + GUARD;
      time = isEvent ? agenda.nextTime() : tickTime;
      if (time > LIMITS.timelineSeconds + GUARD) break;

      if (isEvent) {
        const item = agenda.take();
        const squad = item < 0 ? squads[~item] : undefined;
        if (item >= 0) this.advance(item, time);
        else if (!squad) this.startWave(~item - squads.length, time);
        else if (field.spawned === LIMITS.enemies) break;
        else {
          const journey = guns.length > 0 ? journeyOf(squad, squad.spawned) : undefined;
          if (journey && !this.passes.has(journey)) {
            this.passes.set(journey, yield* reach.passesOn(journey.route, squad.troop));
          }
          this.spawn(squad, time);
        }
        continue;
      }

      const tick = (this.lastTick = this.nextTick);
      this.nextTick = Infinity;
      this.work += guns.length >> 4;
      for (let k = 0; k < guns.length; k++) {
        const gun = guns[k]!;
        while (gun.nearCount > 0 && gun.readyTick <= tick && !this.isSpent()) {
          if (this.sliceIsOver(gun.looksAhead())) yield;
          if (!gun.aim(field, time)) continue;
          if (gun.target === NOBODY) break;
          this.shoot(gun, tick, time);
        }
        if (gun.nearCount > 0) this.wake(gun, tick + 1);
      }
    }
    ledger.settle();
    return yield* summarize(model, this.level, this.waves, guns, ledger, Math.min(time, LIMITS.timelineSeconds));
  }

  private isSpent(): boolean {
    return this.work > MOST_WORK || this.ledger.length > MOST_ENTRIES;
  }

  private sliceIsOver(work: number): boolean {
    if ((this.work += work) < this.sliceEnd) return false;
    this.sliceEnd = this.work + WORK_PER_SLICE;
    return true;
  }

  /** Puts a wave on the agenda, unless it is there or still waits for the one before to be cleared. */
  private planWave(index: number, previousStart: number, previousCleared: number): void {
    const wave = this.waves[index];
    if (wave?.start !== Infinity) return;
    wave.start = waveStart(this.model, index, previousStart, previousCleared);
    this.agenda.add(wave.start, ~(this.field.squads.length + index));
  }

  private startWave(index: number, time: number): void {
    const { squads, left } = this.waves[index]!;
    for (const squad of squads) {
      squad.start = time + squad.troop.delay;
      if (squad.troop.count > 0) this.agenda.add(squad.start, ~squad.number);
    }
    this.planWave(index + 1, time, Infinity);
    if (left === 0) this.clearWave(index, time);
  }

  private clearWave(index: number, time: number): void {
    const { start, squads } = this.waves[index]!;
    const end = squads.reduce((latest, squad) => Math.max(latest, squad.lastGone), time);
    this.ledger.add(end, REWARD, 0, 0, 0, this.level.waves[index]?.reward ?? 0);
    this.planWave(index + 1, start, end);
  }

  private spawn(squad: Squad, time: number): void {
    const { troop, number } = squad;
    this.ledger.add(time, SPAWN, number, squad.spawned, squad.fullHealth, 0);
    const enemy = this.field.spawn(squad);
    this.planEnemy(enemy, this.passesOf(enemy)[0]);
    if (squad.spawned < troop.count) this.agenda.add(squad.start + squad.spawned * troop.interval, ~number);
  }

  private passesOf(enemy: number): readonly Pass<Gun>[] {
    if (this.guns.length === 0) return NO_PASSES;
    return this.passes.get(journeyOf(this.field.squadOf(enemy), this.field.indexOf(enemy))) ?? NO_PASSES;
  }

  /** An enemy has one thing on the agenda: the next tower it comes near, or else its exit. */
  private planEnemy(enemy: number, pass: Pass<Gun> | undefined): void {
    const exit = this.field.exitTimeOf(enemy);
    this.agenda.add(pass ? Math.min(exit, this.field.spawnTimeOf(enemy) + Math.max(0, pass.from)) : exit, enemy);
  }

  private advance(enemy: number, time: number): void {
    const { field } = this;
    if (!field.isAlive(enemy)) return;
    const passes = this.passesOf(enemy);
    const pass = passes[field.passesOf(enemy)];
    if (!pass) return this.remove(enemy, LEAK, time);
    field.countPass(enemy);
    this.planEnemy(enemy, passes[field.passesOf(enemy)]);

    const { tower } = pass;
    const { tickRate } = this.model.pace;
    const until = field.spawnTimeOf(enemy) + pass.to;
    if (until < tower.readyTick / tickRate) return;
    tower.watch(enemy, until);
    this.wake(tower, Math.max(this.lastTick + 1, Math.ceil((time - GUARD) * tickRate)));
  }

  private wake(gun: Gun, earliestTick: number): void {
    this.nextTick = Math.min(this.nextTick, Math.max(gun.readyTick, earliestTick));
  }

  private shoot(gun: Gun, tick: number, time: number): void {
    const { field } = this;
    const enemy = gun.target;
    const { number, fullHealth, wounds } = field.squadOf(enemy);
    const index = field.indexOf(enemy);
    const health = field.healthOf(enemy);
    // Three shots of 0.1 kill an enemy of 0.3, whatever rounding leaves.
    const shotsToKill = health > 0 ? Math.ceil((health - fullHealth * 1e-12) / gun.damage - GUARD) : 1;
    const shots = gun.fire(tick, shotsToKill);
    const left = shots >= shotsToKill ? 0 : health - shots * gun.damage;
    gun.dealt += health - left;
    field.setHealth(enemy, left);
    const row = this.ledger.add(time, gun.number, number, index, left - health, left > 0 ? left / fullHealth : 0);
    const rows = wounds.get(index);
    if (rows) rows.push(row);
    else wounds.set(index, [row]);
    if (left > 0) return;
    gun.kills++;
    this.remove(enemy, DEATH, time);
  }

  private remove(enemy: number, kind: typeof DEATH | typeof LEAK, time: number): void {
    const { field } = this;
    const squad = field.squadOf(enemy);
    const value = kind === DEATH ? squad.bounty : squad.livesCost;
    this.ledger.add(time, kind, squad.number, field.indexOf(enemy), -field.healthOf(enemy), value);
    field.remove(enemy);
    if (kind === DEATH) squad.killed++;
    else squad.leaked++;
    squad.lastGone = Math.max(squad.lastGone, time);
    if (--this.waves[squad.wave]!.left === 0) this.clearWave(squad.wave, time);
  }
}

function journeyOf({ troop }: Squad, index: number): Journey {
  troop.prepare(index);
  return troop.journeys[index % troop.journeys.length]!;
}
