const at = (x: number, y: number, more = {}) => ({ x, y, ...more });
const links = (...ids: string[]) => ({ links: ids.map((to) => ({ to })) });

function level(paths: object[], group = {}) {
  const groups = (count: number) => [
    { enemy: 'slow', path: 'road', count, interval: 0.7, ...group },
    { enemy: 'fast', path: 'road', count: 3, interval: 0.45, delay: 0.3, speedFactor: 1.1 },
  ];
  return {
    format: 'marchline',
    version: 1,
    grid: { width: 12, height: 9, tileSize: 48 },
    tickRate: 30,
    seed: 5,
    paths: [{ id: 'road', ...paths[0] }, ...paths.slice(1)],
    enemies: [
      { id: 'slow', speed: 1.875 },
      { id: 'fast', speed: 3.3 },
    ],
    waves: [
      { delay: 0.5, groups: groups(8) },
      { after: 'spawned', delay: 1.25, groups: groups(2) },
      { after: 'started', delay: 2, groups: groups(3) },
      { after: 'cleared', delay: 0.4, groups: [] },
      { after: 'cleared', groups: groups(4) },
    ],
  };
}

const stops = [
  at(-1, 0.5, { wait: 0.31 }),
  at(3, 0.5, { speedFactor: 0.6 }),
  at(3, 3, { wait: 1.05, teleport: true }),
  at(8, 1, { wait: 0.5 }),
  at(8, 1),
  at(8.25, 6, { speedFactor: 2 }),
  at(11, 8, { wait: 0.8 }),
];
const circuit = [at(0, 0), at(2, 2, { id: 'in', wait: 0.4 }), at(6, 2), at(5, 5, links('in'))];
// Loops with no length, on which an enemy goes on facing the way that it came.
const post = [at(1, 1), at(1, 5, { id: 'post', wait: 1, ...links('post') })];
const knot = [at(4, 1), at(1, 5, { id: 'in' }), at(1, 5), at(1, 5, links('in'))];
const drawn = [
  at(1, 1, { id: 'first', in: { x: 0, y: 3 } }),
  at(5, 1, { speedFactor: 2 }),
  at(5, 4, { out: { x: 4, y: 0.5 } }),
  at(3, 7, { in: { x: 2, y: 1 }, out: { x: -1, y: -0.5 }, ...links('first') }),
];
const forks = (smooth: boolean) => [
  {
    smooth,
    waypoints: [
      at(0, 4),
      at(2, 4, { weight: 3, ...links('side') }),
      at(4, 1),
      at(6, 4, { id: 'merge', split: 'random', wait: 0.2, ...links('end') }),
      at(8, 7, { speedFactor: 1.5 }),
      at(11, 4, { id: 'end' }),
    ],
  },
  { waypoints: [at(3, 7, { id: 'side' }), at(5, 7, links('merge'))] },
];
// Long straights, a leg too short for the radius, a wait, which is not rounded, and a hairpin.
const bends = [
  at(0, 1),
  at(9, 1),
  at(9, 1.5, { speedFactor: 0.7 }),
  at(2, 3),
  at(2, 6, { wait: 0.3 }),
  at(10, 7),
  at(3, 7.5),
];
const ring = [at(1, 1, { id: 'in' }), at(8, 1), at(8, 6), at(1, 6, links('in'))];
const handles = [
  at(0, 4, { out: at(3, -5) }),
  at(5, 4, { in: at(-1, 3), out: at(1, -3), wait: 0.2 }),
  at(8, 2),
  at(11, 2, { out: at(4, 4) }),
  at(11, 6, { in: at(4, -6) }),
];

/** Levels with no fork, curve or spread. */
export const PLAIN_LEVELS = {
  'waits and teleports': level([{ waypoints: stops }]),
  'a closed loop': level([{ waypoints: circuit }]),
  'one point': level([{ waypoints: [at(1, 1, { wait: 2 })] }]),
  'a waypoint that links to itself': level([{ waypoints: post }]),
  'a loop with no length and no wait': level([{ waypoints: knot }]),
  'an endless group': level([{ waypoints: stops }], { endless: true }),
};

export const BRANCHING_LEVELS = {
  forks: level(forks(false)),
  'endless forks': level(forks(false), { endless: true }),
  'curves and lanes': level(forks(true), { spread: 0.8 }),
  'lanes round the corners of a loop': level([{ cornerRadius: 1.5, waypoints: circuit }], { spread: 0.5 }),
  'rounded corners among waits and teleports': level([{ cornerRadius: 0.8, waypoints: stops }], { spread: 0.6 }),
  'lanes along handles': level([{ cornerRadius: 1, waypoints: drawn }], { spread: 0.7 }),
  'lanes through waits and teleports': level([{ waypoints: stops }], { spread: 0.6 }),
  'lanes on a curved loop': level([{ smooth: true, waypoints: circuit }], { spread: 0.5 }),
  'lanes at a waypoint that links to itself': level([{ waypoints: post }], { spread: 0.6 }),
  'lanes on a curve into a loop with no length': level([{ smooth: true, waypoints: [at(0, 0), ...knot] }], {
    spread: 0.6,
  }),
  'a loop with a way out': level([{ waypoints: [...circuit, at(9, 8)] }], { spread: 0.4 }),
  'a fork in a closed loop': level([{ waypoints: [...circuit, at(1, 6, links('in'))] }]),
};

export const CURVED_LEVELS = {
  'rounded corners': { ...level([{ cornerRadius: 1.5, waypoints: bends }], { spread: 0.6 }), version: 2 },
  'a rounded loop': { ...level([{ cornerRadius: 1, waypoints: ring }], { spread: 0.6 }), version: 2 },
  'Bézier handles': { ...level([{ waypoints: handles }], { spread: 0.6 }), version: 2 },
};
