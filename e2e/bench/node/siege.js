import { levelData, windingPath } from './levels.js';

const WAVES = 50;
const TOWERS = 50;

/** So many places beside the road, evenly spread. */
function placesOf(count) {
  return Array.from({ length: count }, (_, i) => ({
    x: Math.round((i * 1.5 * TOWERS * 100) / count) / 100,
    y: i % 2 ? 1 : 4,
  }));
}

/**
 * 50 waves of 100 enemies against 50 towers, or so many times as many of either. Health grows wave by wave, so that the
 * first waves die early and the last get past every tower.
 */
export function siege({ enemies = 1, towers = 1 } = {}) {
  const path = windingPath('road', 26);
  const waves = Array.from({ length: WAVES }, (_, wave) => {
    const common = { path: path.id, healthFactor: 1 + wave / 5 };
    return {
      groups: [
        { ...common, enemy: 'grunt', count: 70 * enemies, interval: 0.3 / enemies, spread: 0.5 },
        { ...common, enemy: 'runner', count: 30 * enemies, interval: 0.5 / enemies, delay: 5 },
      ],
    };
  });
  return levelData({
    paths: [path],
    enemies: [
      { id: 'grunt', speed: 3, health: 100 },
      { id: 'runner', speed: 5, health: 60 },
    ],
    waves,
    towerTypes: [{ id: 'arrow', range: 3, damage: 20, rate: 2 }],
    towers: placesOf(TOWERS * towers).map(({ x, y }) => ({ type: 'arrow', x: towers > 1 ? x : Math.round(x), y })),
  });
}

const TOWER_TYPES = [
  { id: 'archer', damage: 20, rate: 2, shotSpeed: 12, upgrades: [{ to: 'sniper' }] },
  {
    id: 'cannon',
    damage: 20,
    rate: 0.7,
    shotSpeed: 6,
    splash: 1,
    minRange: 1,
    targets: 'ground',
    targeting: 'strongest',
  },
  { id: 'frost', damage: 10, rate: 1, damageType: 'ice', slow: { factor: 0.6, duration: 1 }, targeting: 'nearest' },
  { id: 'poison', damage: 5, rate: 1, burn: { rate: 10, duration: 2 }, targeting: 'last' },
  { id: 'lightning', damage: 20, rate: 1, chain: { jumps: 2, range: 1.5, factor: 0.6 }, targeting: 'weakest' },
  { id: 'flak', damage: 20, rate: 2, targets: 'air', maxTargets: 2 },
];

/**
 * The same road and as many enemies and towers, with every rule in use. A fifth of the towers come with the plan, which
 * also upgrades, sells and calls.
 */
export function siegeWithEveryRule({ enemies = 1, towers = 1 } = {}) {
  const plain = siege({ enemies, towers });
  const mix = (wave, [grunts, runners]) => {
    const some = (enemy, count, delay) => ({
      ...grunts,
      enemy,
      count: count * enemies,
      interval: 21 / count / enemies,
      delay,
    });
    const groups = [some('grunt', 30, 0), some('armoured', 15, 0.1), some('splitter', 5, 0.2), some('healer', 5, 0.3)];
    return { ...wave, callBonus: 10, groups: [...groups, some('flyer', 5, 0.4), runners] };
  };
  const placed = plain.towers.map((tower, i) => ({ ...tower, type: TOWER_TYPES[i % TOWER_TYPES.length].id }));
  const [later, standing] = [true, false].map((isLater) => placed.filter((_, i) => (i % 5 === 0) === isLater));
  const archers = placed.filter(({ type }) => type === 'archer');
  const steps = [
    ...later.map((tower) => ({ do: 'build', ...tower })),
    ...archers.map(({ x, y }) => ({ do: 'upgrade', type: 'sniper', x, y })),
    { do: 'call', wave: 'w20' },
    { do: 'sell', x: placed[1].x, y: placed[1].y, wave: 'w40' },
  ];
  return {
    ...plain,
    version: 2,
    gold: 50 * standing.length,
    enemies: [
      { id: 'grunt', speed: 3, health: 100 },
      { id: 'runner', speed: 5, health: 60, slowable: false },
      { id: 'armoured', speed: 3, health: 100, armour: 4, resistances: [{ type: 'ice', factor: 0.5 }] },
      { id: 'splitter', speed: 3, health: 100, children: [{ enemy: 'runner', count: 2 }] },
      { id: 'healer', speed: 3, health: 100, heal: { rate: 5, range: 1.5 } },
      { id: 'flyer', speed: 4, health: 80, flying: true },
    ].map((enemy) => ({ ...enemy, bounty: 5 })),
    waves: plain.waves.map((wave) => mix(wave, wave.groups)),
    towerTypes: [...TOWER_TYPES, { id: 'sniper', damage: 45, rate: 2, shotSpeed: 20, buildable: false }].map(
      (type) => ({
        ...type,
        range: 3,
        cost: 50,
      }),
    ),
    towers: standing,
    markers: placed.map(({ x, y }) => ({ kind: 'slot', x, y })),
    plans: [{ steps }],
  };
}
