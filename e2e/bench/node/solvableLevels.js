import { readFileSync } from 'node:fs';
import { Dice } from '../../../dist/lib/balance/solver/Dice.js';
import { ENEMY_PRESETS, TOWER_PRESETS } from '../../../dist/lib/level/presets.js';
import { open } from './open.js';

const GRID = { width: 18, height: 11 };
const GRUNT = { items: [{ id: 'grunt', speed: 2, health: 100, bounty: 10 }] };

const between = (dice, least, most) => least + dice.below(most - least + 1);

function some(dice, items, count) {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(dice.below(left.length), 1)[0]);
}

/** From the left edge to the right, turning every few cells. */
function road(dice, id) {
  const waypoints = [{ x: 0, y: between(dice, 1, GRID.height - 2) }];
  for (let x = between(dice, 2, 4); x < GRID.width - 2; x += between(dice, 2, 4))
    waypoints.push({ x, y: waypoints.at(-1).y }, { x, y: between(dice, 1, GRID.height - 2) });
  return { id, waypoints: [...waypoints, { x: GRID.width - 1, y: waypoints.at(-1).y }] };
}

/** Each beside a corner, between the cells of the road. */
function slots(dice, paths, count) {
  const corners = paths.flatMap(({ waypoints }) => waypoints);
  const places = corners.flatMap(({ x, y }) => [-1.5, 1.5].map((by) => ({ x: x + by, y: y + dice.pick([-1, 1]) })));
  return some(dice, places, Math.min(count, places.length)).map((place) => ({ kind: 'slot', ...place }));
}

function generated(dice, { roads, slotCount, types, ranks, waveCount, gold, bounty }) {
  const paths = Array.from({ length: roads }, (_, i) => road(dice, `road${i}`));
  const { antiAir, ...general } = TOWER_PRESETS;
  const lines = some(dice, Object.values(types > 2 ? { ...general, antiAir } : general), types);
  const { boss: _boss, ...troops } = ENEMY_PRESETS;
  const kinds = [GRUNT, ...some(dice, Object.values(troops), between(dice, 1, 3))];
  const waves = Array.from({ length: waveCount }, (_, i) => ({
    delay: 2,
    reward: bounty * 20,
    groups: some(dice, kinds, between(dice, 1, 2)).map(({ items }) => ({
      enemy: items[0].id,
      path: dice.pick(paths).id,
      count: between(dice, 4, 10),
      interval: between(dice, 6, 14) / 10,
      healthFactor: 1 + i * 0.3,
    })),
  }));
  return open({
    format: 'marchline',
    version: 2,
    grid: GRID,
    lives: dice.pick([1, 3, 5, 10]),
    gold,
    paths,
    enemies: kinds.flatMap(({ items }) => items).map((enemy) => ({ ...enemy, bounty: enemy.bounty * bounty })),
    towerTypes: lines.flatMap(({ items }) => items.slice(0, ranks).with(-1, { ...items[ranks - 1], upgrades: [] })),
    markers: slots(dice, paths, slotCount),
    waves,
  });
}

/** Three or four slots, two tower types with an upgrade each, and gold for three to five purchases. */
export function smallLevel(seed) {
  const dice = new Dice(1, seed);
  const [slotCount, waveCount, gold] = [between(dice, 3, 4), between(dice, 2, 3), 10 * between(dice, 10, 16)];
  return generated(dice, { roads: 1, slotCount, types: 2, ranks: 2, waveCount, gold, bounty: 0.4 });
}

/** One or two roads, slots or open ground, three to five tower types with two upgrades each, and five to eight waves. */
export function largerLevel(seed) {
  const dice = new Dice(2, seed);
  const [roads, slotCount] = [between(dice, 1, 2), dice.pick([0, between(dice, 8, 14)])];
  const [types, waveCount, gold] = [between(dice, 3, 5), between(dice, 5, 8), 50 * between(dice, 4, 7)];
  return generated(dice, { roads, slotCount, types, ranks: 3, waveCount, gold, bounty: 1 });
}

export function example(name) {
  return open(readFileSync(`public/examples/${name}.json`, 'utf8'));
}
