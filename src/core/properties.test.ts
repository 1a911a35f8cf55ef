import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createFollower, createSimulation, createSpawner, type Follower, type Spawn } from './index.ts';
import { anyLevel, anySpeed, anySteps, anyWaypoint, listAt, road } from './testing/levels.ts';
import { walkExact, walkSnap } from './testing/reference.ts';

const runs = { seed: 2, numRuns: 150 };
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const turned = (a, b) => Math.abs(Math.sin((a.heading - b.heading) / 2));

it.each([
  ['exact', walkExact],
  ['snap', walkSnap],
])('%s movement matches a plain tick-by-tick loop', (movement, walk) => {
  const points = fc.array(anyWaypoint, { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(points, anySpeed, fc.constantFrom(60, 30, 7), (waypoints, speed, tickRate) => {
      const level = road(waypoints, { speedFactor: speed }, { movement, tickRate });
      const simulation = createSimulation(level);
      const follower = createFollower(level, { speed });
      const track = walk(waypoints, speed, tickRate);
      let worst = 0;
      track.forEach((point, tick) => {
        const [enemy] = listAt(simulation, tick / tickRate);
        worst = Math.max(worst, apart(enemy, point), follower.alive ? apart(follower, point) : Infinity);
        follower.advance(1 / tickRate);
      });
      expect(worst).toBeLessThan(1e-7);
      expect(simulation.enemiesAt(track.length / tickRate).count).toBe(0);
      expect(follower.alive).toBe(false);
    }),
    runs,
  );
});

it('any way of cutting time into steps gives the same position', () => {
  fc.assert(
    fc.property(anyLevel, anySteps, anySpeed, fc.nat(9), (level, steps, speed, index) => {
      fc.pre(level.paths[0].waypoints.length > 0);
      const [stepped, whole] = [0, 1].map(() => createFollower(level, { speed, index }));
      for (const dt of steps) stepped.advance(dt);
      whole.advance(steps.reduce((sum, dt) => sum + dt));
      expect(stepped.alive).toBe(whole.alive);
      expect(apart(stepped, whole)).toBeLessThan(1e-6);
      expect(stepped.time).toBeCloseTo(whole.time, 7);
    }),
    runs,
  );
});

it('a game loop of spawner and followers agrees with enemiesAt after every step', () => {
  fc.assert(
    fc.property(anyLevel, anySteps, (level, steps) => {
      const simulation = createSimulation(level);
      const spawner = createSpawner(level);
      const field = new Map<Follower, Spawn>();
      let time = 0;
      for (const dt of steps) {
        time += dt;
        for (const follower of field.keys()) follower.advance(dt);
        let step = dt;
        let due: Spawn[];
        do {
          for (const follower of field.keys()) if (!follower.alive && field.delete(follower)) spawner.remove(follower);
          due = spawner.advance(step);
          for (const spawn of due) field.set(spawn.follow(), spawn);
          step = 0;
        } while (due.length > 0);

        const expected = listAt(simulation, time);
        const followers = new Map([...field].map(([follower, { group, index }]) => [`${group} ${index}`, follower]));
        expect(followers.size).toBe(expected.length);
        const astray = expected.filter((enemy) => {
          const follower = followers.get(`${enemy.group} ${enemy.index}`);
          return !(apart(follower, enemy) < 1e-6 && turned(follower, enemy) < 1e-6);
        });
        expect(astray).toEqual([]);
      }
    }),
    runs,
  );
});

it('gives the same answer for a time whatever was asked before', () => {
  const times = fc.array(fc.nat(600).map((n) => n / 12));
  fc.assert(
    fc.property(anyLevel, times, (level, asked) => {
      const [forwards, backwards] = [0, 1].map(() => createSimulation(level));
      const reversed = asked.toReversed().map((time) => listAt(backwards, time));
      expect(asked.map((time) => listAt(forwards, time))).toEqual(reversed.toReversed());
    }),
    runs,
  );
});

it('never gives NaN, whatever numbers a level or a clock holds', () => {
  const odd = fc.constantFrom(0, -1, 5e-324, 1e-300, 1e-12, 1e12, 1e308, Infinity, -Infinity, NaN);
  const swaps = fc.array(fc.tuple(fc.nat(150), odd), { maxLength: 40 });
  fc.assert(
    fc.property(anyLevel, swaps, fc.array(odd, { maxLength: 3 }), (sound, swapList, oddTimes) => {
      const swapped = new Map(swapList);
      let seen = 0;
      const level = JSON.parse(JSON.stringify(sound), (key, value) => {
        // Vast numbers of enemies are slow to list, and have tests of their own.
        if (key === 'endless') return false;
        return typeof value === 'number' && key !== 'count' ? (swapped.get(seen++) ?? value) : value;
      });
      const simulation = createSimulation(level);
      const spawner = createSpawner(level);
      const followers: Follower[] = [];
      const numbers = [simulation.end, ...[...simulation.groups, ...simulation.waves].flatMap(Object.values)];
      const places: number[] = [];
      for (const time of [0, 0.5, 3, ...oddTimes]) {
        for (const follower of followers) follower.advance(time);
        followers.push(...spawner.advance(time).map((spawn) => spawn.follow()));
        for (const { x, y, heading } of [...listAt(simulation, time), ...followers]) places.push(x, y, heading);
        for (const follower of followers) numbers.push(follower.distanceToNext, follower.distanceToExit, follower.time);
      }
      expect(numbers.filter(Number.isNaN)).toEqual([]);
      expect(places.filter((n) => !Number.isFinite(n))).toEqual([]);
    }),
    runs,
  );
});
