import { expect, test } from './support/editor.ts';

test('corners are rounded in the inspector, and handles are pulled, dragged and typed', async ({ editor, page }) => {
  await editor.newLevel();
  await editor.draw([1, 2], [7, 2], [7, 8], [13, 8], [13, 3]);
  await editor.press('v');
  await editor.click([4, 2]);
  await editor.inspector.getByRole('radio', { name: 'Rounded' }).check();
  await editor.type('Radius', 2);
  await editor.hover([6.41, 2.59]);
  await expect(page.locator('#map-hint')).toContainText('inserts a waypoint');

  await page.keyboard.down('Alt');
  await editor.drag([13, 8], [15, 8]);
  await page.keyboard.up('Alt');
  await editor.hover([15, 8]);
  await expect(page.locator('#map-hint')).toContainText('shape the curve');
  await page.keyboard.down('Shift');
  await editor.drag([15, 8], [13.1, 6]);
  await page.keyboard.up('Shift');
  await editor.type('Handle in X', -1.5);

  const { version, paths } = await editor.level();
  expect([version, paths[0].cornerRadius]).toEqual([2, 2]);
  expect(paths[0].waypoints[3]).toMatchObject({
    in: { x: -1.5, y: expect.closeTo(2, 1) },
    out: { x: 0, y: expect.closeTo(-2, 1) },
  });
  await editor.button('Remove curve handles').click();
  await expect(editor.field('Handle in X')).toHaveCount(0);
});
