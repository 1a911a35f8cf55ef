import { amountWithin, percentile, timeBeside } from '../measure.js';
import { frameIntervals, withBrowser } from './stage.js';

const TARGET_SECONDS = { firstPlan: 1, whole: 20 };
/** No frame later than with no search, but for the clock's grain. */
const MOST_SLOWING = 1.02;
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
      amountWithin('First plan for Lantern Pass, in the editor', paused.firstPlan, TARGET_SECONDS.firstPlan, 's'),
      // On two cores the editor has one worker, and painting without a GPU takes some of its core.
      amountWithin('Whole search of Lantern Pass, in the editor', paused.whole, TARGET_SECONDS.whole, 's'),
      amountWithin('The same while the level plays', playing.whole, TARGET_SECONDS.whole, 's'),
      timeBeside('Frame during that search, 95th percentile', frame, {
        baseline: 'with no search',
        baselineMs: idle,
        most: MOST_SLOWING,
      }),
    ];
  });
}
