import { openLevel, screenOf, settle, showcase, withBrowser } from './stage.js';

const MB = 2 ** 20;
const EDITS = 1000;
/** A nudge copies one waypoint, its path's list, the list of paths and the level: well under this. */
const BYTES_A_STEP = 2000;
/** What compiled code and caches may still add after the first minute. */
const NOISE = 1 * MB;

/** After collecting garbage, and with typed arrays. */
async function heapOf(page) {
  const session = await page.context().newCDPSession(page);
  for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize + backingStorageSize;
}

function heapRow(work, before, after, mostGrowth) {
  const megabytes = (bytes) => `${(bytes / MB).toFixed(1)} MB`;
  return {
    work,
    measured: megabytes(after),
    baseline: `${megabytes(before)} after the first minute`,
    target: `at most ${megabytes(mostGrowth)} more`,
    met: after - before <= mostGrowth,
  };
}

/** A PNG of noise, which no compression shrinks. */
function noiseImage(page, bytes) {
  return page.evaluate(
    (side) => {
      const ctx = Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('2d');
      const image = ctx.createImageData(side, side);
      image.data.forEach((_, i) => (image.data[i] = i % 4 === 3 ? 255 : Math.random() * 256));
      ctx.putImageData(image, 0, 0);
      return ctx.canvas.toDataURL();
    },
    Math.ceil(Math.sqrt(bytes / 3)),
  );
}

async function whileEditing(page) {
  await openLevel(page, { ...showcase, background: { image: await noiseImage(page, 5 * MB) } });
  const { x, y } = await screenOf(page, 4, 2);
  await page.mouse.click(x, y);
  // Each goes to the other of two waypoints, so that none merge into one undo step.
  const editFour = async () => {
    for (const key of ['ArrowRight', ']', 'ArrowRight', '[', 'ArrowLeft', ']', 'ArrowLeft', '['])
      await page.keyboard.press(key);
  };
  // The first minute's edits are undone as it goes, so the history starts empty.
  for (const end = Date.now() + 60_000; Date.now() < end;) {
    await editFour();
    for (let i = 0; i < 4; i++) await page.keyboard.press('Control+z');
  }
  await settle(page);
  const before = await heapOf(page);
  for (let i = 0; i < EDITS / 4; i++) await editFour();
  await settle(page);
  return heapRow('Heap after 1,000 edits with a 5 MB image', before, await heapOf(page), EDITS * BYTES_A_STEP);
}

async function whilePlaying(page) {
  await openLevel(page, showcase);
  await page.keyboard.press('Space');
  await page.waitForTimeout(60_000);
  const before = await heapOf(page);
  await page.waitForTimeout(540_000);
  return heapRow('Heap after ten minutes of play', before, await heapOf(page), NOISE);
}

export default function heap() {
  return withBrowser(async ({ newEditor }) => [
    await whileEditing(await newEditor()),
    await whilePlaying(await newEditor()),
  ]);
}
