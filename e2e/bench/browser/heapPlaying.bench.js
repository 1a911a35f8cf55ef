import { MB, heapOf, heapRow } from './heap.js';
import { openLevel, showcase, withBrowser } from './stage.js';

/** What compiled code and caches may still add after the first minute. */
const NOISE = 1 * MB;

export default function heapPlaying() {
  return withBrowser(async ({ newEditor }) => {
    const page = await newEditor();
    await openLevel(page, showcase);
    await page.keyboard.press('Space');
    await page.waitForTimeout(60_000);
    const before = await heapOf(page);
    await page.waitForTimeout(540_000);
    return [heapRow('Heap after ten minutes of play', before, await heapOf(page), NOISE, 'no growth (under 1 MB)')];
  });
}
