import { EditorPage, example, expect, test } from './support/editor.ts';

test.use({ startsBlank: true });

test('a fork, a merge and a loop, by mouse alone', async ({ editor, page }) => {
  const hint = page.locator('#map-hint');
  await editor.click([0, 3], [4, 3], [10, 3], [14, 3], [18, 3]);
  await editor.button('Finish').click();
  await editor.hover([4, 3]);
  await expect(hint).toContainText('fork');
  await editor.click([4, 3], [4, 7], [10, 7]);
  await editor.hover([10, 3]);
  await expect(hint).toContainText('merge');
  await editor.click([10, 3], [16, 3], [16, 0], [12, 0]);
  await editor.hover([12, 3]);
  await expect(hint).toContainText('loop');
  await editor.click([12, 3]);

  const { paths } = await editor.level();
  const all = paths.flatMap((path) => path.waypoints);
  const cell = ({ x, y }) => `${x},${y}`;
  const links = all.flatMap((from) =>
    (from.links ?? []).map(({ to }) => `${cell(from)} ${cell(all.find(({ id }) => id === to))}`),
  );
  expect(paths.map((path) => path.waypoints.map(cell).join(' '))).toEqual([
    '0,3 4,3 10,3 12,3 14,3 16,3 18,3',
    '4,7 10,7',
    '16,0 12,0',
  ]);
  expect(links).toEqual(['4,3 4,7', '16,3 16,0', '10,7 10,3', '12,0 12,3']);
  await expect(page.getByRole('region', { name: 'Problems' })).toHaveText('No problems');
});

test('a drag that is released outside the window, undone or switched away from leaves a sound level', async ({
  editor,
  page,
}) => {
  await editor.draw([1, 1], [7, 1]);
  await editor.press('v');
  for (const key of ['Control+z', 'b']) {
    await editor.pull([7, 1], [9, 5]);
    await editor.press(key);
    await editor.hover([11, 6]);
    await page.mouse.up();
    await editor.press('v');
  }
  expect(await editor.level()).not.toHaveProperty('tiles');
  expect(await editor.points()).toEqual([
    [
      [1, 1],
      [7, 1],
    ],
  ]);

  await editor.pull([1, 1], [0, 1]);
  await page.mouse.move(...(await editor.screen([-9, 1])));
  await page.mouse.up();
  await editor.hover([5, 5]);
  expect(await editor.points()).toEqual([
    [
      [-9, 1],
      [7, 1],
    ],
  ]);
});

test('the context menu, the palette and the sheet all offer the same command', async ({ editor, page }) => {
  await editor.draw([1, 1], [7, 1]);
  await page.mouse.click(...(await editor.screen([3, 1])), { button: 'right' });
  await page.getByRole('menuitem', { name: 'Reverse' }).click();
  await expect(editor.button('Undo reverse path')).toBeEnabled();
  expect(await editor.points()).toEqual([
    [
      [7, 1],
      [1, 1],
    ],
  ]);
  await editor.press('Control+k');
  await editor.dialog.getByRole('combobox').fill('rever');
  await editor.press('Enter');
  expect(await editor.points()).toEqual([
    [
      [1, 1],
      [7, 1],
    ],
  ]);
  await editor.press('?');
  await expect(editor.dialog).toContainText('ReverseX');
});

test('shortcuts never fire while typing, and renaming breaks no reference', async ({ editor, page }) => {
  await editor.openExample('Two ways round');
  await editor.row('Main road').click();
  await editor.field('Name').click();
  await editor.press('Control+a', 'Delete');
  await page.keyboard.type('bx w?');
  const level = await editor.level();
  expect(level.paths[0]).toMatchObject({
    id: 'main',
    name: 'bx w?',
    waypoints: JSON.parse(example('two-ways-round.json')).paths[0].waypoints,
  });
  expect(level.waves).toMatchObject([{ groups: [{ path: 'main' }] }]);
});

test('the waypoint list edits a path without the mouse', async ({ editor }) => {
  await editor.openExample('First path');
  await editor.row('Road').click();
  await editor.inspector.getByRole('listbox').focus();
  await editor.press('ArrowDown', 'ArrowDown');
  await expect(editor.inspector.getByRole('listbox').getByRole('option', { selected: true })).toHaveText('2 3, 3');
  await editor.press('Enter', 'ArrowUp', ']', 'Delete');
  expect((await editor.points())[0].slice(0, 3)).toEqual([
    [0, 3],
    [3, 2],
    [6, 5],
  ]);
});

test('a path is copied into another tab', async ({ editor, context }) => {
  await editor.openExample('First path');
  await editor.row('Road').click();
  await editor.press('Control+c');
  const points = await editor.points();
  const other = new EditorPage(await context.newPage());
  await other.visit();
  await other.newLevel();
  await other.press('Control+v');
  expect(await other.points()).toEqual(points);
});

test('a problem leads to its place, has a fix, and does not block export', async ({ editor, page }) => {
  const level = JSON.parse(example('first-path.json'));
  await editor.open({ ...level, enemies: [{ ...level.enemies[0], speed: 0 }] });
  const problems = page.getByRole('region', { name: 'Problems' });
  await problems.getByRole('button').first().click();
  await expect(editor.field('Speed')).toHaveValue('0');
  expect((await editor.level()).enemies[0].speed).toBe(0);
  await problems.getByRole('button').nth(1).click();
  await expect(problems).toHaveText('No problems');
});

test('shrinking the map warns before it crops, and keeps to the anchor', async ({ editor }) => {
  await editor.openExample('Winding road');
  await editor.type('Width', 6);
  await expect(editor.dialog).toContainText('16 painted tiles will be cut off');
  await editor.dialog.getByRole('radio', { name: 'Right', exact: true }).check();
  await editor.button('Crop and resize').click();
  const { tiles, paths } = await editor.level();
  expect([tiles.rows[0], paths[0].waypoints[0].x]).toEqual(['#.....', 0]);
});

test('a dropped image becomes a background that can be dragged', async ({ editor, page }) => {
  await editor.drop({ 'art.png': await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 12 } }) });
  await expect(editor.field('Opacity')).toBeVisible();
  await editor.drag([5, 2], [7, 5]);
  expect((await editor.level()).background).toMatchObject({ x: 2, y: 3, width: 20, height: 6 });
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('taps and a pen draw, and two fingers pinch without drawing', async ({ editor, page, context }) => {
    for (const cell of [
      [1, 1],
      [6, 1],
      [6, 1],
    ] as const)
      await page.touchscreen.tap(...(await editor.screen(cell)));
    const input = await context.newCDPSession(page);
    for (const [type, cell] of [
      ['mousePressed', [1, 5]],
      ['mouseMoved', [4, 5]],
      ['mouseMoved', [8, 5]],
      ['mouseReleased', [8, 5]],
    ] as const) {
      const [x, y] = await editor.screen(cell);
      await input.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', pointerType: 'pen', clickCount: 1 });
    }
    const { zoom } = await editor.camera();
    const fingers = (apart: number) => [
      { x: 700 - apart, y: 400 },
      { x: 700 + apart, y: 400 },
    ];
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(50) });
    await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(100) });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(async () => (await editor.camera()).zoom).toBeCloseTo(zoom * 2);
    expect(await editor.points()).toEqual([
      [
        [1, 1],
        [6, 1],
      ],
      [
        [1, 5],
        [8, 5],
      ],
    ]);
  });
});
