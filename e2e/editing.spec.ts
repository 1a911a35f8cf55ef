import { example, expect, test } from './support/editor.ts';

test('in mid-drawing, a repeated click adds nothing, and Backspace and undo take back only the last point', async ({
  editor,
}) => {
  await editor.newLevel();
  await editor.draw([1, 1], [5, 1]);
  await editor.click([1, 4], [4, 4], [4.2, 4.1], [4, 7], [8, 7]);
  await editor.press('Backspace', 'Control+z');
  await editor.click([9, 4]);
  await editor.press('Enter');
  expect(await editor.points()).toEqual([
    [
      [1, 1],
      [5, 1],
    ],
    [
      [1, 4],
      [4, 4],
      [9, 4],
    ],
  ]);
});

test('a double-click or a right-click finishes a path', async ({ editor, page }) => {
  await editor.newLevel();
  await editor.click([1, 1]);
  await page.mouse.dblclick(...(await editor.screen([4, 1])));
  await editor.click([1, 3], [4, 3]);
  await page.mouse.click(...(await editor.screen([7, 3])), { button: 'right' });
  await editor.click([1, 5], [4, 5]);
  expect((await editor.points()).map((path) => path.length)).toEqual([2, 2, 2]);
});

test('drag, insert, type and delete waypoints, one undo step each', async ({ editor, page }) => {
  await editor.newLevel();
  await editor.draw([1, 1], [7, 1], [7, 6]);
  await editor.button('Select tool').click();
  await editor.drag([7, 6], [8, 7], [10.2, 7.9]);
  await editor.pull([1, 1], [3, 5]);
  await editor.press('Escape');
  await page.mouse.up();
  await page.mouse.dblclick(...(await editor.screen([4, 1])));
  await editor.type('Y', '2,5');
  await editor.click([7, 1]);
  await editor.press('Delete');
  expect(await editor.points()).toEqual([
    [
      [1, 1],
      [4, 2.5],
      [10, 8],
    ],
  ]);
  await editor.press('Control+z', 'Control+z', 'Control+z', 'Control+z');
  expect(await editor.points()).toEqual([
    [
      [1, 1],
      [7, 1],
      [7, 6],
    ],
  ]);
});

test('an edit while paused re-places the enemy without moving the clock', async ({ editor, page }) => {
  const level = JSON.parse(example('winding-road.json'));
  await editor.open({ ...level, enemies: [{ ...level.enemies[0], shape: 'circle' }] });
  await editor.scrubTo(599);
  await editor.press('.');
  expect(await editor.enemyCentre()).toEqual([expect.closeTo(2, 1.5), expect.closeTo(5.25, 1.5)]);
  await editor.drag([2, 7], [0, 5]);
  expect(await editor.enemyCentre()).toEqual([expect.closeTo(1.75, 1.5), expect.closeTo(5, 1.5)]);
  await expect(page.getByRole('timer')).toHaveText('0:10.00');
  await editor.button('Restart').click();
  await expect(page.getByRole('timer')).toHaveText('0:00.00');
});

test('the wheel zooms at the pointer, two fingers and Space pan, and Ctrl+0 fits', async ({ editor, page }) => {
  const fitted = await editor.camera();
  const before = await editor.screen([5, 5]);
  await editor.hover([5, 5]);
  await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await editor.camera()).zoom).toBeGreaterThan(fitted.zoom);
  expect(await editor.screen([5, 5])).toEqual(before.map((value) => expect.closeTo(value, 0)));

  const zoomed = await editor.camera();
  await page.mouse.wheel(12, 8);
  await expect.poll(() => editor.camera()).toEqual({ ...zoomed, x: zoomed.x - 12, y: zoomed.y - 8 });

  await page.keyboard.down('Space');
  await page.mouse.down();
  await page.mouse.move(before[0] + 50, before[1]);
  await page.mouse.up();
  await page.keyboard.up('Space');
  expect((await editor.camera()).x).toBeCloseTo(zoomed.x + 38, 0);
  await expect(editor.button('Play')).toBeVisible();
  await editor.press('Space');
  await expect(editor.button('Pause')).toBeVisible();
  await editor.press('Control+0');
  expect(await editor.camera()).toEqual(fitted);
});

test('a broken file is refused with its line and cause, and the open level stays', async ({ editor, page }) => {
  await editor.drop({ 'broken.json': example('patrol.json').replace('"x": 7,', '"x": "seven",') });
  await expect(editor.dialog).toContainText(/Line 12, column \d+.*seven/);
  await expect(page).toHaveTitle(/^Lantern Pass/);
});

test('a file opens from the picker, and its export can be copied', async ({ editor, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  // Playwright can answer only the classic file input.
  await page.addInitScript(() => Reflect.deleteProperty(window, 'showOpenFilePicker'));
  await editor.visit();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), editor.menu('File', 'Open or import…')]);
  await chooser.setFiles('public/examples/winding-road.xml');
  await expect(page).toHaveTitle(/^Winding road/);
  await editor.button('Export').click();
  await editor.button('Copy').click();
  await expect(editor.button('Copied')).toBeVisible();
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).paths[0].waypoints).toHaveLength(11);
});

test('the built site works under any sub-path', async ({ page, baseURL }) => {
  await page.route('**/*', async (route) => {
    const url = route.request().url();
    if (!url.includes('/games/tools/')) return route.fulfill({ status: 404 });
    return route.fulfill({ response: await route.fetch({ url: url.replace('/games/tools/', '/') }) });
  });
  await page.goto(`${baseURL}games/tools/`);
  await expect(page).toHaveTitle(/^Lantern Pass/);
});
