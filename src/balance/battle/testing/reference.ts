import { compileModel, waveStart } from '../../../core/model.ts';
import { GUARD } from '../../../core/numbers.ts';
import type { Whereabouts } from '../../../core/troop.ts';
import type { Level } from '../../../level/schema.ts';
import { emptyWhereabouts } from '../field.ts';
import type { Standing } from '../ledger.ts';

export interface Walker extends Whereabouts {
  group: number;
  index: number;
  born: number;
  health: number;
}

/** The rules played the plain way: every tick, every tower, every enemy. Yields the state after each tick. */
export function* playTicks(level: Level): Generator<{ time: number; living: Walker[]; standing: Standing }, never> {
  const model = compileModel(level);
  const starts = model.waves.map(() => Infinity);
  const left = model.waves.map(({ troops }) => troops.reduce((sum, { count }) => sum + count, 0));
  const lastGone = model.waves.map(() => 0);
  const spawned = model.groups.map(() => 0);
  const guns = level.towers.map((tower) => ({
    ...tower,
    ...level.towerTypes.find(({ id }) => id === tower.type)!,
    due: 0,
    idle: true,
  }));
  const totals = { killed: 0, leaked: 0, lives: level.lives, gold: level.gold };
  let living: Walker[] = [];

  function remove(walker: Walker, time: number, killed: boolean): void {
    const { wave, enemy } = model.groups[walker.group]!;
    living = living.filter((other) => other !== walker);
    left[wave]!--;
    lastGone[wave] = Math.max(lastGone[wave]!, time);
    totals[killed ? 'killed' : 'leaked']++;
    if (killed) totals.gold += level.enemies[enemy]!.bounty;
    else totals.lives -= level.enemies[enemy]!.livesCost;
  }

  function move(time: number): void {
    for (let w = 0; w < starts.length; w++) {
      const before = starts[w - 1] ?? 0;
      starts[w] = waveStart(model, w, before, left[w - 1] ? Infinity : Math.max(before, lastGone[w - 1] ?? 0));
      model.groups.forEach(({ troop, wave, enemy }, group) => {
        if (wave !== w) return;
        const start = starts[w]! + troop.delay;
        const health = (level.enemies[enemy]?.health ?? 0) * (troop.data.healthFactor ?? 1);
        while (spawned[group]! < troop.spawnedBy(time - start)) {
          const index = spawned[group]!++;
          living.push({ ...emptyWhereabouts(), group, index, born: start + index * troop.interval, health });
        }
      });
      for (const walker of living) {
        const { troop, wave } = model.groups[walker.group]!;
        if (wave !== w || troop.locate(walker.index, time - walker.born, walker)) continue;
        remove(walker, walker.born + troop.lifetimeOf(walker.index), false);
      }
    }
  }

  for (let tick = 0; ; tick++) {
    const time = tick / level.tickRate;
    move(time);
    for (const gun of guns) {
      while (gun.rate > 0 && gun.due <= time + 1e-10) {
        const inRange = living.filter(({ x, y }) => Math.hypot(x - gun.x, y - gun.y) <= gun.range + GUARD);
        const [target] = inRange.sort(byUrgency);
        if (target) gun.due = (gun.idle ? time : gun.due) + 1 / gun.rate;
        gun.idle = !target;
        if (!target) break;
        if ((target.health -= gun.damage) <= 0) remove(target, time, true);
      }
    }
    move(time);
    const health = living.reduce((sum, walker) => sum + walker.health, 0);
    yield { time, living, standing: { ...totals, alive: living.length, health } };
  }
}

function byUrgency(a: Walker, b: Walker): number {
  const gaps = [a.distanceToExit - b.distanceToExit, a.born - b.born, a.group - b.group, a.index - b.index];
  return gaps.find((gap) => Math.abs(gap) > GUARD) ?? 0;
}
