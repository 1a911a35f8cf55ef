import fc from 'fast-check';
import { expect, test } from 'vitest';
import { traceRows } from './testing/roads.ts';

const SIDE = 14;
const place = fc.nat(SIDE - 1);
const stroke = fc.record({ x: place, y: place, long: place, wide: fc.nat(2), upright: fc.boolean() });
const strokes = fc.array(stroke, { minLength: 1, maxLength: 10 }).map((list) =>
  Array.from({ length: SIDE * SIDE }, (_, cell) =>
    list.some(({ x, y, long, wide, upright }) => {
      const [dx, dy] = [(cell % SIDE) - x, Math.floor(cell / SIDE) - y];
      return dx >= 0 && dy >= 0 && dx <= (upright ? wide : long) && dy <= (upright ? long : wide);
    }),
  ),
);
const noise = fc.array(fc.nat(4).map(Boolean), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE });
const specks = fc.array(fc.boolean(), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE });
const marks = fc.array(fc.tuple(fc.nat(SIDE * SIDE - 1), fc.constantFrom('S', 'E')), { maxLength: 4 });
const drawings = fc.tuple(fc.oneof(strokes, strokes, noise, specks), marks).map(([road, marked]) => {
  const cells: string[] = road.map((on) => (on ? '#' : '.'));
  for (const [cell, mark] of marked) if (road[cell]) cells[cell] = mark;
  return Array.from({ length: SIDE }, (_, y) => cells.slice(y * SIDE, (y + 1) * SIDE).join(''));
});
const cellsAt = (at: number) => [Math.floor(at + 0.5), Math.ceil(at - 0.5)];

test('any painted road becomes a sound network', () => {
  fc.assert(
    fc.property(drawings, (rows) => {
      const { level, notes } = traceRows(rows);
      const waypoints = level.paths.flatMap((path) => path.waypoints);
      const byId = new Map(waypoints.map((waypoint) => [waypoint.id, waypoint]));
      expect(byId.size).toBe(waypoints.length);
      expect(new Set(waypoints.map(({ x, y }) => `${x},${y}`)).size).toBe(waypoints.length);
      expect(waypoints.length + notes.length).toBeGreaterThan(0);
      const legs = level.paths.flatMap((path) =>
        path.waypoints.flatMap((from, i) =>
          [...path.waypoints.slice(i + 1, i + 2), ...from.links.map(({ to }) => byId.get(to)!)].map((to) => ({
            from,
            to,
          })),
        ),
      );
      const offRoad = legs.filter(({ from, to }) =>
        Array.from({ length: 65 }, (_, i) => i / 64).some((t) => {
          const [x, y] = [from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t];
          return !cellsAt(y).some((row) => cellsAt(x).some((column) => (rows[row]?.[column] ?? '.') !== '.'));
        }),
      );
      expect(offRoad).toEqual([]);
      expect(legs.filter(({ from, to }) => from === to)).toEqual([]);

      const starts = level.paths.filter(({ name }) => name.startsWith('Road')).map((path) => path.waypoints[0]!);
      const reached = new Set(starts);
      for (const at of reached) for (const { from, to } of legs) if (from === at) reached.add(to);
      expect(reached.size).toBe(waypoints.length);

      const midRun = waypoints.filter((at) => {
        const [into, out] = [legs.filter(({ to }) => to === at), legs.filter(({ from }) => from === at)];
        if (into.length !== 1 || out.length !== 1 || starts.includes(at)) return false;
        const [a, b] = [into[0]!.from, out[0]!.to];
        return (at.x - a.x) * (b.y - at.y) === (at.y - a.y) * (b.x - at.x);
      });
      expect(midRun).toEqual([]);

      if (notes.some((note) => note.includes('loop'))) return;
      let cyclic = legs;
      for (let before = Infinity; cyclic.length < before;) {
        before = cyclic.length;
        const entered = new Set(cyclic.map(({ to }) => to));
        cyclic = cyclic.filter(({ from }) => entered.has(from));
      }
      expect(cyclic).toEqual([]);
    }),
    { seed: 3, numRuns: 400 },
  );
}, 60_000);
