import { figure, percentile } from '../measure.js';
import { frameIntervals, withBrowser } from './stage.js';

const TARGET_SECONDS = { firstPlan: 1, whole: 20 };
/** One frame at 60 fps, and the clock's grain. */
const SLOWEST_FRAME_MS = 17;
const IDLE_FRAMES = 300;

/** Runs in the page. It asks, and notes every frame until the answer is there. */
async function watchSearch(button) {
  const start = performance.now();
  const frames = [];
  let firstPlan;
  button.click();
  while (!document.querySelector('.difficulty .answer')) {
    frames.push(await new Promise(requestAnimationFrame));
    if (document.querySelector('.difficulty .gauge')) firstPlan ??= performance.now() - start;
    if (document.querySelector('.difficulty .callout')) throw new Error('The search failed.');
  }
  const intervals = frames.slice(1).map((time, i) => time - frames[i]);
  return { firstPlan: firstPlan / 1000, whole: (performance.now() - start) / 1000, intervals };
}

function timeRow(work, seconds, target) {
  return {
    work,
    measured: `${figure(seconds)} s`,
    baseline: '',
    ratio: '',
    target: `${target} s`,
    met: seconds <= target,
  };
}

/** A first visit opens Lantern Pass. */
async function opened(newEditor) {
  const page = await newEditor();
  await page.locator('.standing:not([data-stale])').waitFor();
  return page;
}

function search(page) {
  return page.getByRole('button', { name: 'How hard is it?' }).evaluate(watchSearch, undefined, { timeout: 0 });
}

export default function solving() {
  return withBrowser(async ({ newEditor }) => {
    const paused = await search(await opened(newEditor));
    const page = await opened(newEditor);
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    const idle = percentile(await frameIntervals(page, IDLE_FRAMES), 95);
    const playing = await search(page);
    const frame = percentile(playing.intervals, 95);
    return [
      timeRow('First plan for Lantern Pass, in the editor', paused.firstPlan, TARGET_SECONDS.firstPlan),
      timeRow('Whole search of Lantern Pass, in the editor', paused.whole, TARGET_SECONDS.whole),
      timeRow('The same while the level plays', playing.whole, TARGET_SECONDS.whole),
      {
        work: 'Frame during that search, 95th percentile',
        measured: `${figure(frame)} ms`,
        baseline: `${figure(idle)} ms, with no search`,
        ratio: `${(frame / idle).toFixed(2)}×`,
        target: '60 fps',
        met: frame <= SLOWEST_FRAME_MS,
      },
    ];
  });
}
