import { figure, median } from '../measure.js';
import { branchingMaze, tiledMap, windingCorridor } from './bigMaps.js';
import { holdFile, openLevel, settle, withBrowser } from './stage.js';

/**
 * The longest task grows with the waypoints that arrive, since they are unpacked, drawn and saved on the main thread.
 * The maze's path has 35,000, and a path near the limit of 100,000 will take longer than this.
 */
const TARGET_MS = 100;
const ROUNDS = 3;
/** The browser reports no task shorter than this. */
const LONG_TASK_MS = 50;

/** Lets the last change be drawn, so that its cost falls on the right side of a measurement. */
function nextFrames(page) {
  return page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
}

/** Milliseconds of the main thread's longest task, from `act` until its result is saved and drawn. */
async function longestTask(page, act) {
  await nextFrames(page);
  const longest = await page.evaluateHandle(() => {
    const tasks = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: 'longtask' });
    return () => Math.max(0, ...[...tasks, ...observer.takeRecords()].map(({ duration }) => duration));
  });
  await act();
  await settle(page);
  await nextFrames(page);
  return longest.evaluate((read) => read());
}

// These find things by CSS, as a search by role would itself keep the main thread busy.

const importing = (text) => async (page) => {
  const drop = await holdFile(page, 'Large.tmx', text);
  return longestTask(page, async () => {
    await drop();
    await page.locator('[role=dialog] button:enabled', { hasText: /^Import$/ }).click();
    await page.waitForFunction(() => document.title.startsWith('Large '));
  });
};

const tracing = (level) => async (page) => {
  await openLevel(page, level);
  return longestTask(page, async () => {
    await page.keyboard.press('Shift+P');
    await page.locator('.toast', { hasText: 'Traced' }).waitFor();
  });
};

export default function blocking() {
  return withBrowser(async ({ newEditor }) => {
    const rows = [];
    for (const [work, measure] of Object.entries({
      'importing a 10 MB Tiled map': importing(tiledMap()),
      'tracing a 1,024 × 1,024 branching maze': tracing(branchingMaze()),
      'tracing a 1,024 × 1,024 winding corridor': tracing(windingCorridor()),
    })) {
      const times = [];
      for (let round = 0; round < ROUNDS; round++) {
        const page = await newEditor();
        page.setDefaultTimeout(120_000);
        times.push(await measure(page));
        await page.close();
      }
      const longest = median(times);
      rows.push({
        work: `Longest main-thread task while ${work}`,
        measured: longest > 0 ? `${figure(longest)} ms` : `under ${LONG_TASK_MS} ms`,
        target: `at most ${TARGET_MS} ms`,
        met: longest <= TARGET_MS,
      });
    }
    return rows;
  });
}
