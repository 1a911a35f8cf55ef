import type { Page } from '@playwright/test';
import { EditorPage, expect, test } from './support/editor.ts';

/** Counts what the page does, from outside its code: React's commits, canvas clears, frames and timers. */
function countWork() {
  const counts = { commits: 0, canvasRenders: 0, draws: [0, 0, 0], frames: 0, timers: 0 };
  let canvasProps;
  const nextFrame = window.requestAnimationFrame.bind(window);
  const hook = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot(_, root) {
      counts.commits++;
      // An element gets new props whenever its component renders.
      const find = (fiber) =>
        fiber && (fiber.memoizedProps?.className === 'map' ? fiber : (find(fiber.child) ?? find(fiber.sibling)));
      const props = find(root.current)?.memoizedProps ?? canvasProps;
      if (props !== canvasProps) counts.canvasRenders++;
      canvasProps = props;
    },
  };
  const spy = (owner, name, count) => {
    const original = owner[name];
    owner[name] = function (...args) {
      count(this);
      return original.apply(this, args);
    };
  };
  spy(window, 'requestAnimationFrame', () => counts.frames++);
  for (const name of ['setTimeout', 'setInterval']) spy(window, name, () => counts.timers++);
  spy(CanvasRenderingContext2D.prototype, 'clearRect', ({ canvas }) => {
    const layer = [...document.querySelectorAll('.map canvas')].indexOf(canvas);
    if (layer >= 0) counts.draws[layer]++;
  });
  const workOver = async (frames) => {
    const soFar = structuredClone(counts);
    Object.assign(counts, { commits: 0, canvasRenders: 0, draws: [0, 0, 0], frames: 0, timers: 0 });
    for (let i = 0; i < frames; i++) await new Promise(nextFrame);
    return { ...structuredClone(counts), soFar };
  };
  Object.assign(window, { __REACT_DEVTOOLS_GLOBAL_HOOK__: hook, workOver });
}

const workOver = (page: Page, frames: number) => page.evaluate((count) => window['workOver'](count), frames);

test('an idle editor does no work, and playback draws only enemies, with no React render of the canvas', async ({
  page,
}) => {
  await page.addInitScript(countWork);
  const editor = new EditorPage(page);
  await editor.visit();
  // With no plan, since the map under the enemies is drawn again when a step builds a tower.
  await editor.openFrozenShowcase();
  await editor.press('Escape');
  await expect(page.locator('.standing:not([data-stale])')).toBeVisible();
  await page.waitForLoadState('networkidle');
  const { soFar } = await workOver(page, 5);
  expect(soFar.canvasRenders).toBeGreaterThan(0);
  expect(soFar.commits).toBeGreaterThan(0);
  expect(await workOver(page, 40)).toMatchObject({ canvasRenders: 0, draws: [0, 0, 0], frames: 0, timers: 0 });
  expect((await workOver(page, 10)).commits).toBe(0);

  await editor.press('Space');
  await workOver(page, 5);
  const playing = await workOver(page, 40);
  expect(playing).toMatchObject({ canvasRenders: 0, draws: [0, expect.any(Number), 0] });
  expect(playing.draws[1]).toBeGreaterThan(30);
});

for (const deviceScaleFactor of [1, 2]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test('a crowd is drawn where the core puts it', async ({ editor }) => {
      await editor.open({
        name: 'Crowd',
        paths: [
          {
            id: 'road',
            waypoints: [
              { x: 2, y: 4 },
              { x: 14, y: 4 },
            ],
          },
        ],
        enemies: [{ id: 'blob', speed: 1, shape: 'circle' }],
        waves: [{ groups: [{ enemy: 'blob', path: 'road', count: 4001, interval: 0.001 }] }],
      });
      await editor.scrubTo(420);
      expect(await editor.enemyCentre()).toEqual([expect.closeTo(7, 1), expect.closeTo(4, 1)]);
    });
  });
}
