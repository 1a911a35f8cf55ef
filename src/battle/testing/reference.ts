import { compileModel, EPSILON, Mover } from '../../core/internal.ts';
import type { Level } from '../../level/schema.ts';
import { plainBuilder } from './referenceBuilding.ts';

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const firstGap = (...gaps) => gaps.find((gap) => Math.abs(gap) > EPSILON) ?? 0;
const byUrgency = (a, b) =>
  firstGap(a.distanceToExit - b.distanceToExit, a.born - b.born, a.group - b.group, a.index - b.index, a.id - b.id);
const PREFERENCES = {
  first: () => 0,
  last: (walker) => -walker.distanceToExit,
  strongest: (walker) => -walker.health,
  weakest: (walker) => walker.health,
  nearest: apart,
};
const sortedFor = (from, targeting, walkers) =>
  walkers.toSorted(
    (a, b) => firstGap(PREFERENCES[targeting](a, from) - PREFERENCES[targeting](b, from)) || byUrgency(a, b),
  );
const mayHit = (type, { flying }) => (type.targets ?? 'both') === 'both' || (type.targets === 'air') === !!flying;
const resistance = (type, enemy) =>
  enemy.resistances?.find((each) => each.type === (type.damageType ?? ''))?.factor ?? 1;

function childrenOf(level: Level, enemy) {
  const listed = ({ children = [] }) =>
    children
      .flatMap(({ enemy: id, count }) => Array(count).fill(level.enemies.find((each) => each.id === id)))
      .filter(Boolean);
  const descendants = new Set(listed(enemy));
  for (const each of descendants) for (const child of listed(each)) descendants.add(child);
  return descendants.has(enemy) ? [] : listed(enemy);
}

/**
 * The rules played the plain way: every tick, every tower, every enemy, with nothing kept to save time. It shares only
 * the walking with the engine. Yields the state after each tick.
 */
export function* playTicks(level: Level) {
  const model = compileModel(level);
  const { tickRate } = level;
  const waves = model.waves.map(({ groups }) => ({
    start: Infinity,
    call: Infinity,
    left: groups.reduce((sum, { count }) => sum + count, 0),
    lastGone: 0,
    isPaid: false,
  }));
  const spawned = model.groups.map(() => 0);
  const game = { time: 0, lives: level.lives, gold: level.gold, killed: 0, leaked: 0, waves, timeWaves };
  const { towers, act, stepTimes } = plainBuilder(level, model, game, (enemy) => childrenOf(level, enemy));
  let [living, flying, parents, ids, tick] = [[], [], [], 0, 0];

  function timeWaves(): void {
    waves.forEach((wave, w) => {
      const before = waves[w - 1] ?? { start: 0, left: 0, lastGone: 0 };
      const triggers = {
        started: before.start,
        spawned: before.start + (model.waves[w - 1]?.spawning ?? 0),
        cleared: before.left ? Infinity : Math.max(before.start, before.lastGone),
      };
      wave.start = Math.min(wave.call, triggers[level.waves[w].after] + level.waves[w].delay);
    });
  }

  function remove(walker, time: number, killer?): void {
    const wave = waves[model.groups[walker.group].wave];
    living = living.filter((other) => other !== walker);
    wave.left += (killer ? childrenOf(level, walker.enemy).length : 0) - 1;
    wave.lastGone = Math.max(wave.lastGone, time);
    game[killer ? 'killed' : 'leaked']++;
    if (killer) {
      game.gold += walker.enemy.bounty;
      killer.kills++;
      parents.push(walker);
    } else game.lives -= walker.enemy.livesCost;
    if (wave.left === 0) pay(wave);
  }

  function pay(wave): void {
    if (!wave.isPaid) game.gold += level.waves[waves.indexOf(wave)].reward;
    wave.isPaid = true;
  }

  function walk(walker): void {
    const { mover, setOut } = walker;
    const isOnMap = mover.stepTo(game.time - setOut);
    mover.locate(walker.index);
    const { x, y } = isOnMap ? mover : mover.route.last;
    Object.assign(walker, { x, y, distanceToExit: mover.distanceToExit });
    if (!isOnMap) remove(walker, setOut + mover.ageAtNext);
  }

  function add(enemy, { group, index, setOut }, born: number, like?): void {
    const made = model.groups[group];
    const [health, speed] = [enemy.health * made.data.healthFactor, enemy.speed * made.data.speedFactor];
    const mover = Object.assign(new Mover(made.routeOf(index), made), like);
    mover.goTo(mover.runIndex, mover.legIndex);
    mover.setSpeed(speed);
    const effects = { slows: new Map(), burns: new Map() };
    living.push({ id: ids++, enemy, group, index, setOut, born, mover, speed, health, full: health, ...effects });
    walk(living.at(-1));
  }

  function spawnDue(): void {
    for (;;) {
      timeWaves();
      const [next] = model.groups
        .filter((made) => spawned[made.number] < made.count)
        .map((made) => ({ made, time: waves[made.wave].start + made.delay + spawned[made.number] * made.interval }))
        .sort((a, b) => a.time - b.time || 0);
      if (!next || next.time > game.time + EPSILON) break;
      const { number: group, enemy } = next.made;
      add(level.enemies[enemy], { group, index: spawned[group]++, setOut: next.time }, next.time);
    }
    for (const wave of waves) wave.hasStarted = wave.start <= game.time + EPSILON;
    for (const wave of waves) if (wave.hasStarted && wave.left === 0) pay(wave);
  }

  function hurt(walker, amount: number, tower): void {
    const dies = walker.health - amount <= 1e-9;
    tower.damage += dies ? walker.health : amount;
    walker.health = dies ? 0 : walker.health - amount;
    if (dies) remove(walker, game.time, tower);
  }

  function hit(walker, { tower, type }, damage: number): void {
    const { slow, burn } = type;
    const until = (effect) => tick + Math.round(effect.duration * tickRate);
    if (slow && walker.enemy.slowable !== false) walker.slows.set(type, { ...slow, until: until(slow) });
    if (burn) walker.burns.set(type, { rate: burn.rate * resistance(type, walker.enemy), until: until(burn), tower });
    hurt(walker, Math.max(0, damage * resistance(type, walker.enemy) - (walker.enemy.armour ?? 0)), tower);
  }

  function land(shot): void {
    const { type, target } = shot;
    const struck = [target];
    const around = (from, range) =>
      living.filter(
        (other) => !struck.includes(other) && mayHit(type, other.enemy) && apart(other, from) <= range + EPSILON,
      );
    const isThere = living.includes(target);
    if (isThere) hit(target, shot, type.damage);
    for (const other of type.splash ? around(target, type.splash) : []) {
      struck.push(other);
      hit(other, shot, type.damage);
    }
    for (let jump = 1, from = target; isThere && jump <= type.chain?.jumps; jump++) {
      [from] = sortedFor(from, 'nearest', around(from, type.chain.range));
      if (!from) break;
      struck.push(from);
      hit(from, shot, type.damage * type.chain.factor ** jump);
    }
  }

  function fire(tower): void {
    const { type } = tower;
    const isInRange = (walker) =>
      apart(walker, tower) <= type.range + EPSILON && apart(walker, tower) >= (type.minRange ?? 0) - EPSILON;
    while (tower.due <= game.time + 1e-10) {
      const inRange = living.filter((walker) => type.rate > 0 && mayHit(type, walker.enemy) && isInRange(walker));
      const targets = sortedFor(tower, type.targeting ?? 'first', inRange).slice(0, type.maxTargets ?? 1);
      if (targets.length > 0) tower.due = (tower.idle ? game.time : tower.due) + 1 / type.rate;
      if ((tower.idle = targets.length === 0)) break;
      for (const target of targets) {
        const ticks = type.shotSpeed ? Math.ceil((apart(target, tower) / type.shotSpeed) * tickRate - EPSILON) : 0;
        if (ticks > 0) flying.push({ tower, type, target, lands: tick + ticks });
        else land({ tower, type, target });
      }
    }
  }

  for (; ; tick++) {
    game.time = tick / tickRate;
    for (const walker of living) {
      for (const held of [walker.slows, walker.burns])
        for (const [type, { until }] of held) if (until < tick) held.delete(type);
      const factors = [...walker.slows.values()].map(({ factor }) => factor);
      walker.mover.setSpeed(walker.speed * (factors.length > 0 ? Math.min(...factors) : 1));
      walk(walker);
    }
    spawnDue();
    for (const walker of living) {
      for (const { rate, tower } of walker.burns.values())
        if (rate > 0 && living.includes(walker)) hurt(walker, rate / tickRate, tower);
    }
    for (const healer of living.filter(({ enemy }) => enemy.heal)) {
      const { rate, range } = healer.enemy.heal;
      for (const walker of living) {
        if (walker === healer || (range > 0 && apart(walker, healer) <= range + EPSILON))
          walker.health = Math.min(walker.full, walker.health + rate / tickRate);
      }
    }
    act(pay);
    for (const shot of flying) if (shot.lands === tick) land(shot);
    flying = flying.filter(({ lands }) => lands > tick);
    for (const tower of towers) if (!tower.isSold) fire(tower);
    for (const parent of parents)
      for (const child of childrenOf(level, parent.enemy)) add(child, parent, game.time, parent.mover);
    parents = [];
    spawnDue();
    yield { ...game, living, towers, flying, stepTimes };
  }
}
