const shooter = { range: 3, damage: 8, rate: 1, shotSpeed: 4 };
const walker = { speed: 1, health: 400, size: 0.65 };

/** A small battle with every effect that the map shows. */
export const EVERY_EFFECT = {
  name: 'Every effect',
  version: 2,
  grid: { width: 12, height: 7 },
  tiles: {
    types: [
      { symbol: '.', name: 'Grass', color: '#6aa35a', walkable: false, buildable: true },
      { symbol: '#', name: 'Road', color: '#d6b981', walkable: true, buildable: false },
    ],
    rows: [
      '............',
      '............',
      '############',
      '............',
      '............',
      '############',
      '............',
    ],
  },
  paths: [
    { id: 'north', waypoints: [0, 11].map((x) => ({ x, y: 2 })) },
    { id: 'south', waypoints: [0, 11].map((x) => ({ x, y: 5 })) },
  ],
  enemies: [
    { ...walker, id: 'grunt', color: '#f2545b', shape: 'drop' },
    { ...walker, id: 'healer', color: '#7ddc6a', shape: 'circle', heal: { rate: 2, range: 1.5 } },
    { ...walker, id: 'flyer', color: '#35c9e8', shape: 'triangle', flying: true },
    {
      ...walker,
      id: 'splitter',
      color: '#ff8f3d',
      shape: 'hexagon',
      health: 10,
      children: [{ enemy: 'splinter', count: 3 }],
    },
    { ...walker, id: 'splinter', name: 'Splinter', color: '#ff6fcf', shape: 'diamond', size: 0.45, health: 90 },
  ],
  waves: [
    {
      groups: [
        { enemy: 'grunt', path: 'north', count: 4, interval: 1.3 },
        { enemy: 'grunt', path: 'north', count: 2, interval: 1.5, delay: 6 },
        { enemy: 'splitter', path: 'south' },
        { enemy: 'healer', path: 'south', delay: 3.5 },
        { enemy: 'flyer', path: 'south', count: 2, interval: 1.8, delay: 6 },
        { enemy: 'grunt', path: 'south', delay: 7.6 },
      ],
    },
  ],
  towerTypes: [
    { ...shooter, id: 'frost', color: '#7fe3ff', shape: 'snowflake', range: 2.3, slow: { factor: 0.8, duration: 2 } },
    { ...shooter, id: 'fire', color: '#ff7a3d', shape: 'drop', range: 2.3, burn: { rate: 25, duration: 3 } },
    { ...shooter, id: 'cannon', color: '#ffa05c', shape: 'circle', range: 1.6, damage: 20, splash: 1 },
    {
      ...shooter,
      id: 'lightning',
      color: '#ffe66b',
      shape: 'bolt',
      range: 3.4,
      shotSpeed: 0,
      chain: { jumps: 3, range: 1.5 },
    },
    { ...shooter, id: 'archer', color: '#ff9db4', shape: 'arrow', targets: 'air', upgrades: [{ to: 'archer2' }] },
    { ...shooter, id: 'archer2', targets: 'air', upgrades: [{ to: 'archer3' }] },
    { ...shooter, id: 'archer3', targets: 'air' },
  ],
  towers: [
    { type: 'frost', x: 1, y: 0 },
    { type: 'fire', x: 3, y: 0 },
    { type: 'lightning', x: 9, y: 0 },
    { type: 'cannon', x: 9, y: 6 },
    { type: 'archer3', x: 4, y: 3 },
    { type: 'archer2', x: 0, y: 3 },
  ],
  gold: 1000,
};
