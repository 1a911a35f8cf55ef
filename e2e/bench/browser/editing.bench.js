import { median, percentile, timeBeside } from '../measure.js';
import { frameIntervals, openLevel, screenOf, seekTo, settle, showcase, withBrowser } from './stage.js';

const FRAMES = 120;
const ROUNDS = 3;
const TARGET = 1.5;

/** One path that snakes over every cell of a 100 × 100 map, with 1,000 enemies strung along it at minute 9. */
const snake = {
  grid: { width: 100, height: 100 },
  paths: [
    {
      id: 'snake',
      waypoints: Array.from({ length: 10_000 }, (_, i) => ({
        x: Math.floor(i / 100) % 2 ? 99 - (i % 100) : i % 100,
        y: Math.floor(i / 100),
      })),
    },
  ],
  enemies: [{ id: 'grunt', speed: 15 }],
  waves: [{ groups: [{ enemy: 'grunt', path: 'snake', count: 1000, interval: 0.5 }] }],
};

/** The showcase's terrain, repeated to 256 × 256. */
const { types, rows } = showcase.tiles;
const wide = {
  ...showcase,
  grid: { width: 256, height: 256 },
  tiles: { types, rows: Array.from({ length: 256 }, (_, y) => rows[y % rows.length].repeat(11).slice(0, 256)) },
};

async function besideIdle(page, work, act) {
  const [idle, busy] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await settle(page);
    idle.push(percentile(await frameIntervals(page, 40), 95));
    busy.push(percentile(await act(), 95));
  }
  const beside = { baseline: 'idle', baselineMs: median(idle), most: TARGET };
  return timeBeside(`${work}, 95th percentile frame`, median(busy), beside);
}

async function dragging(page, from, button, radius) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button });
  const intervals = await frameIntervals(page, FRAMES, { kind: 'move', ...from, radius });
  await page.mouse.move(from.x + (button === 'left' ? 40 : 0), from.y);
  await page.mouse.up({ button });
  return intervals;
}

/** Does a drag that must change the level, and undoes it. */
async function editing(page, from, radius, step) {
  const intervals = await dragging(page, from, 'left', radius);
  await page.getByRole('button', { name: `Undo ${step}` }).click();
  return intervals;
}

export default function editingFrames() {
  return withBrowser(async ({ newEditor }) => {
    const page = await newEditor();
    await openLevel(page, snake);
    await seekTo(page, 540);
    const waypoint = await screenOf(page, 50, 20);
    // Each frame compiles and times all 10,000 legs again, because a network is never changed in place.
    const results = [
      await besideIdle(page, 'Dragging a waypoint among 10,000, with 1,000 enemies', () =>
        editing(page, waypoint, 100, 'move waypoint'),
      ),
    ];

    await openLevel(page, wide);
    await page.keyboard.press('b');
    const middle = await screenOf(page, 128, 128);
    for (const [view, zoomIns] of [
      ['all in view', 0],
      ['close up', 11],
    ]) {
      await page.mouse.move(middle.x, middle.y);
      for (let i = 0; i < zoomIns; i++) await page.keyboard.press('Control+=');
      const map = `a 256 × 256 map, ${view}`;
      results.push(
        await besideIdle(page, `Panning ${map}`, () => dragging(page, middle, 'middle', 220)),
        // Close up, this draws textured tiles afresh on each frame, and about one frame in ten is late.
        await besideIdle(page, `Zooming ${map}`, () => frameIntervals(page, 111, { kind: 'zoom', ...middle })),
        await besideIdle(page, `Painting ${map}`, () => editing(page, middle, 220, 'paint tiles')),
      );
    }
    return results;
  });
}
