import { MB, heapOf, heapRow } from './heap.js';
import { openLevel, screenOf, settle, showcase, withBrowser } from './stage.js';

const EDITS = 1000;
/** A nudge copies one waypoint, its path's list, the list of paths and the level: well under this. */
const BYTES_A_STEP = 2000;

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

export default function heapEditing() {
  return withBrowser(async ({ newEditor }) => {
    const page = await newEditor();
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
    return [
      heapRow(
        'Heap after 1,000 edits with a 5 MB image',
        before,
        await heapOf(page),
        EDITS * BYTES_A_STEP,
        'only the undo steps (under 2 kB each)',
      ),
    ];
  });
}
