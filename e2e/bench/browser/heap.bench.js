import { openLevel, screenOf, settle, showcase, withBrowser } from './stage.js';

const EDITS = 1000;
const MB = 2 ** 20;
/** What compiled code and caches may still add after the first minute. */
const NOISE = 1 * MB;
/** A nudge copies one waypoint, its path's list, the list of paths and the level: well under this. */
const BYTES_A_STEP = 2000;

async function heapOf(page) {
  const session = await page.context().newCDPSession(page);
  for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize + backingStorageSize;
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

function row(work, before, after, allowed, target) {
  const megabytes = (bytes) => `${(bytes / MB).toFixed(1)} MB`;
  return {
    work,
    measured: megabytes(after),
    baseline: `${megabytes(before)} after the first minute`,
    ratio: `${after >= before ? '+' : '−'}${megabytes(Math.abs(after - before))}`,
    target,
    met: after - before <= allowed,
  };
}

export default function heap() {
  return withBrowser(async ({ newEditor }) => {
    const [playing, editing] = [await newEditor(), await newEditor()];
    await openLevel(playing, showcase);
    await playing.keyboard.press('Space');
    await playing.waitForTimeout(60_000);
    const playedOne = await heapOf(playing);
    const tenMinutes = playing.waitForTimeout(540_000);

    // The edits are made in another tab meanwhile. Each goes to the other of two waypoints, so none merge.
    await openLevel(editing, { ...showcase, background: { image: await noiseImage(editing, 5 * MB) } });
    const { x, y } = await screenOf(editing, 4, 2);
    await editing.mouse.click(x, y);
    const edit = async (i) => {
      await editing.keyboard.press(i % 4 < 2 ? 'ArrowRight' : 'ArrowLeft');
      await editing.keyboard.press(i % 2 ? '[' : ']');
    };
    let warmUps = 0;
    for (const end = Date.now() + 60_000; Date.now() < end || warmUps % 4 > 0; warmUps++) await edit(warmUps);
    await settle(editing);
    // Reopening empties the undo history but keeps the page, and all that it has warmed up.
    await openLevel(editing, { ...showcase, background: { image: await noiseImage(editing, 5 * MB) } });
    await editing.mouse.click(x, y);
    const editedNone = await heapOf(editing);
    for (let i = 0; i < EDITS; i++) await edit(i);
    await settle(editing);
    const edited = await heapOf(editing);

    await tenMinutes;
    return [
      row('Heap after ten minutes of play', playedOne, await heapOf(playing), NOISE, 'no growth (under 1 MB)'),
      row(
        'Heap after 1,000 edits with a 5 MB image',
        editedNone,
        edited,
        EDITS * BYTES_A_STEP,
        'only the undo steps (under 2 kB each)',
      ),
    ];
  });
}
