import { compileModel, EPSILON, Mover } from '../../core/internal.ts';
import type { Level } from '../../level/schema.ts';

/**
 * The rules played the plain way: every tick, every tower, every enemy, each placed afresh by the closed form.
 * Yields the state after each tick.
 */
export function* playTicks(level: Level) {
  const model = compileModel(level);
  const starts = model.waves.map(() => Infinity);
  const left = model.waves.map(({ groups }) => groups.reduce((sum, { count }) => sum + count, 0));
  const lastGone = model.waves.map(() => 0);
  const spawned = model.groups.map(() => 0);
  const towers = level.towers.map((tower) => ({
    ...tower,
    ...level.towerTypes.find(({ id }) => id === tower.type)!,
    due: 0,
    idle: true,
  }));
  const totals = {
    killed: 0,
    leaked: 0,
    lives: level.lives,
    gold: level.gold - towers.reduce((sum, { cost }) => sum + cost, 0),
  };
  let living = [];

  function remove(walker, time: number, killed: boolean): void {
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
      const triggers = {
        started: before,
        spawned: before + (model.waves[w - 1]?.spawning ?? 0),
        cleared: left[w - 1] ? Infinity : Math.max(before, lastGone[w - 1] ?? 0),
      };
      starts[w] = triggers[level.waves[w].after] + level.waves[w].delay;
      model.groups.forEach((made, group) => {
        if (made.wave !== w) return;
        const start = starts[w]! + made.delay;
        const health = (level.enemies[made.enemy]?.health ?? 0) * (made.data.healthFactor ?? 1);
        while (spawned[group]! < made.spawnedBy(time - start)) {
          const index = spawned[group]!++;
          living.push({ group, index, born: start + index * made.interval, health });
        }
      });
      for (const walker of living) {
        const made = model.groups[walker.group];
        if (made.wave !== w) continue;
        const lifetime = made.lifetimeOf(walker.index);
        if (time - walker.born + EPSILON >= lifetime) remove(walker, walker.born + lifetime, false);
        else {
          const mover = new Mover(made.routeOf(walker.index), made);
          mover.jumpTo(model.pace.clockAt(time - walker.born));
          mover.locate(walker.index);
          Object.assign(walker, { x: mover.x, y: mover.y, distanceToExit: mover.distanceToExit });
        }
      }
    }
  }

  for (let tick = 0; ; tick++) {
    const time = tick / level.tickRate;
    move(time);
    for (const tower of towers) {
      while (tower.rate > 0 && tower.due <= time + 1e-10) {
        const inRange = living.filter(({ x, y }) => Math.hypot(x - tower.x, y - tower.y) <= tower.range + EPSILON);
        const [target] = inRange.sort(byUrgency);
        if (target) tower.due = (tower.idle ? time : tower.due) + 1 / tower.rate;
        tower.idle = !target;
        if (!target) break;
        if ((target.health -= tower.damage) <= 0) remove(target, time, true);
      }
    }
    move(time);
    const health = living.reduce((sum, walker) => sum + walker.health, 0);
    yield { time, living, standing: { ...totals, alive: living.length, health } };
  }
}

function byUrgency(a, b): number {
  const gaps = [a.distanceToExit - b.distanceToExit, a.born - b.born, a.group - b.group, a.index - b.index];
  return gaps.find((gap) => Math.abs(gap) > EPSILON) ?? 0;
}
