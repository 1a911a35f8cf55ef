import { readFileSync } from 'node:fs';
import { SeededRandom } from '../../../dist/lib/balance/solver/SeededRandom.js';
import { ENEMY_PRESETS, TOWER_PRESETS } from '../../../dist/lib/level/presets.js';
import { open } from './open.js';

const GRID = { width: 18, height: 11 };
const GRUNT = { items: [{ id: 'grunt', speed: 2, health: 100, bounty: 10 }] };

const between = (random, least, most) => least + random.below(most - least + 1);

function some(random, items, count) {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(random.below(left.length), 1)[0]);
}

/** From the left edge to the right, turning every few cells. */
function road(random, id) {
  const waypoints = [{ x: 0, y: between(random, 1, GRID.height - 2) }];
  for (let x = between(random, 2, 4); x < GRID.width - 2; x += between(random, 2, 4))
    waypoints.push({ x, y: waypoints.at(-1).y }, { x, y: between(random, 1, GRID.height - 2) });
  return { id, waypoints: [...waypoints, { x: GRID.width - 1, y: waypoints.at(-1).y }] };
}

/** Each beside a corner, between the cells of the road. */
function slots(random, paths, count) {
  const corners = paths.flatMap(({ waypoints }) => waypoints);
  const places = corners.flatMap(({ x, y }) => [-1.5, 1.5].map((by) => ({ x: x + by, y: y + random.pick([-1, 1]) })));
  return some(random, places, Math.min(count, places.length)).map((place) => ({ kind: 'slot', ...place }));
}

function generated(random, { roads, slotCount, types, ranks, waveCount, gold, bounty }) {
  const paths = Array.from({ length: roads }, (_, i) => road(random, `road${i}`));
  const { antiAir, ...general } = TOWER_PRESETS;
  const lines = some(random, Object.values(types > 2 ? { ...general, antiAir } : general), types);
  const { boss: _boss, ...troops } = ENEMY_PRESETS;
  const kinds = [GRUNT, ...some(random, Object.values(troops), between(random, 1, 3))];
  const waves = Array.from({ length: waveCount }, (_, i) => ({
    delay: 2,
    reward: bounty * 20,
    groups: some(random, kinds, between(random, 1, 2)).map(({ items }) => ({
      enemy: items[0].id,
      path: random.pick(paths).id,
      count: between(random, 4, 10),
      interval: between(random, 6, 14) / 10,
      healthFactor: 1 + i * 0.3,
    })),
  }));
  return open({
    format: 'marchline',
    version: 2,
    grid: GRID,
    lives: random.pick([1, 3, 5, 10]),
    gold,
    paths,
    enemies: kinds.flatMap(({ items }) => items).map((enemy) => ({ ...enemy, bounty: enemy.bounty * bounty })),
    towerTypes: lines.flatMap(({ items }) => items.slice(0, ranks).with(-1, { ...items[ranks - 1], upgrades: [] })),
    markers: slots(random, paths, slotCount),
    waves,
  });
}

/** Three or four slots, two tower types with an upgrade each, and gold for three to five purchases. */
export function smallLevel(seed) {
  const random = new SeededRandom(1, seed);
  const [slotCount, waveCount, gold] = [between(random, 3, 4), between(random, 2, 3), 10 * between(random, 10, 16)];
  return generated(random, { roads: 1, slotCount, types: 2, ranks: 2, waveCount, gold, bounty: 0.4 });
}

/** One or two roads, slots or open ground, three to five tower types with two upgrades each, and five to eight waves. */
export function largerLevel(seed) {
  const random = new SeededRandom(2, seed);
  const [roads, slotCount] = [between(random, 1, 2), random.pick([0, between(random, 8, 14)])];
  const [types, waveCount, gold] = [between(random, 3, 5), between(random, 5, 8), 50 * between(random, 4, 7)];
  return generated(random, { roads, slotCount, types, ranks: 3, waveCount, gold, bounty: 1 });
}

export function example(name) {
  return open(readFileSync(`public/examples/${name}.json`, 'utf8'));
}
