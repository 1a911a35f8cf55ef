import { example } from '../support/editor.ts';

type Cell = [x: number, y: number];

const { enemies, towerTypes, ...showcase } = JSON.parse(example('lantern-pass.json'));
const { width, height } = showcase.grid;

export const ROSTER = { enemies, towerTypes };

function cellsAlong(corners: Cell[]): Cell[] {
  return corners.slice(1).flatMap(([toX, toY], i) => {
    const [x, y] = corners[i];
    const length = Math.abs(toX - x) + Math.abs(toY - y);
    return Array.from({ length: length + 1 }, (_, n): Cell => [x + n * Math.sign(toX - x), y + n * Math.sign(toY - y)]);
  });
}

/** The showcase's first waves down one road, among patches of one kind of scenery, with a tower inside each bend. */
function level(name: string, road: string, scenery: string, waveCount: number, gold: number, healthFactor: number) {
  const corners = road.split(' ').map((corner) => corner.split(',').map(Number) as Cell);
  const paved = cellsAlong(corners);
  const symbolAt = (x: number, y: number) => {
    const distance = Math.min(...paved.map(([u, v]) => Math.max(Math.abs(u - x), Math.abs(v - y))));
    const patch = Math.sin(x * 0.55 + name.length) + Math.cos(y * 0.7 + waveCount);
    return distance === 0 ? '#' : distance > 1 && patch > 0.3 ? scenery : distance > 2 && patch < -0.9 ? 'T' : '.';
  };
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (__, x) => symbolAt(x, y)).join(''),
  );
  const bends = corners.slice(1, -1).map(([x, y], i) => ({
    x: x + Math.sign(corners[i][0] + corners[i + 2][0] - 2 * x),
    y: y + Math.sign(corners[i][1] + corners[i + 2][1] - 2 * y),
  }));
  const types = bends.map((_, i) => ['archer', 'lightning', 'cannon'][i % 3]);
  const steps = [
    ...bends.map((bend, i) => ({ do: 'build', type: types[i], ...bend })),
    ...bends.map((bend, i) => ({ do: 'upgrade', type: `${types[i]}2`, ...bend })),
  ];
  const waves = showcase.waves.slice(0, waveCount).map((wave) => ({
    ...wave,
    groups: wave.groups.map((group) => ({ ...group, path: 'road', healthFactor })),
  }));
  const paths = [{ id: 'road', name: 'Road', waypoints: corners.map(([x, y], i) => ({ id: `p${i + 1}`, x, y })) }];
  const plans = [{ id: 'plan1', name: 'Hold the bends', steps }];
  return { ...showcase, name, gold, tiles: { ...showcase.tiles, rows }, paths, waves, towers: [], markers: [], plans };
}

/** A short campaign that grows harder, by file. */
export const LEVELS = {
  'levels/meadow.json': level('Meadow', '0,3 7,3 7,9 15,9 15,4 23,4', 'T', 2, 420, 0.8),
  'levels/the-ford.json': level('The ford', '0,10 5,10 5,2 12,2 12,10 18,10 18,5 23,5', '~', 3, 520, 1.3),
  'levels/old-quarry.json': level('Old quarry', '3,0 3,9 10,9 10,3 20,3 20,12', '^', 4, 340, 1),
  'levels/reed-marsh.json': level('Reed marsh', '0,2 19,2 19,6 4,6 4,10 23,10', '~', 5, 380, 1.3),
  'levels/pine-hollow.json': level('Pine hollow', '0,6 4,6 4,2 11,2 11,10 18,10 18,3 23,3', 'T', 6, 300, 1.4),
  'levels/lantern-pass.json': showcase,
  'levels/the-keep.json': level('The keep', '0,11 8,11 8,6 13,6 13,10 18,10 18,3', '^', 8, 420, 1.75),
};
