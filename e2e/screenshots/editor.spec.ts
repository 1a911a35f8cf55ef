import { expect, test } from '../support/editor.ts';
import { GamePage } from '../support/game.ts';
import { busiestTick } from './busiestTick.ts';
import { capture } from './capture.ts';
import { tiledMap } from './tiledMap.ts';

test('editor', async ({ editor, page }) => {
  // The timeline turns its page to follow the playhead. Stopping here first fills it with the late waves.
  await editor.scrubTo(160 * 60);
  await expect(page.getByRole('timer')).toHaveText('2:40.00');
  await editor.scrubTo(busiestTick(213, 216));
  await page
    .getByRole('heading', { name: 'Enemies' })
    .evaluate((heading) => heading.closest('section').scrollIntoView());
  await capture(page, 'editor');
});

test('drawing', async ({ editor, page }) => {
  await editor.newLevel();
  await editor.draw([0, 2], [4, 2], [4, 5], [8, 5], [8, 2], [15, 2], [15, 5], [19, 5]);
  await editor.button('Path tool').click();
  await editor.click([8, 5], [8, 9], [12, 9]);
  await editor.hover([15, 5]);
  await expect(page.locator('#map-hint')).toContainText(/merge/i);
  await capture(page, 'drawing');
});

test('curves', async ({ editor, page }) => {
  await editor.newLevel();
  await editor.draw([0, 2], [5, 2], [5, 9], [9, 9], [12, 4], [16, 8], [19, 3]);
  await editor.press('v', 'Shift+S');
  await editor.click([2, 2]);
  await editor.type('Radius', 2);
  await page.keyboard.down('Alt');
  await editor.drag([9, 9], [11, 9]);
  await editor.drag([16, 8], [17.5, 8]);
  await editor.drag([12, 4], [14, 3.5]);
  await page.keyboard.up('Alt');
  await editor.hover([14, 3.5]);
  await expect(page.locator('#map-hint')).toContainText('shape the curve');
  await capture(page, 'curves');
});

test('timeline', async ({ editor, page }) => {
  await editor.scrubTo(busiestTick(75, 79));
  await page.locator('.clip', { hasText: '12 × Grunt' }).first().click();
  await expect(editor.field('Count')).toBeVisible();
  await page.mouse.move(0, 0);
  await capture(page, 'timeline');
});

test('tables', async ({ editor, page }) => {
  await editor.scrubTo(busiestTick(75, 79));
  await editor.menu('Waves', 'Edit as a sheet', 'Sheet of waves');
  await expect(page.getByRole('grid')).toBeFocused();
  await editor.press('ArrowDown', 'ArrowDown', 'Tab', 'Tab', 'Shift+ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowRight');
  await page.mouse.move(0, 0);
  await capture(page, 'tables');
});

test('towers', async ({ editor, page }) => {
  await editor.row(/^No plan/).click();
  await editor.press('t');
  await editor.hover([15, 5]);
  await capture(page, 'towers');
});

test('plans', async ({ editor, page }) => {
  await editor.row(/^All cannons/).click();
  await editor.scrubTo(busiestTick(137, 140, 'cannons'));
  await editor.menu('Waves', 'Plans', 'Compare plans');
  await expect(page.getByRole('table')).toContainText('Holds with');
  await page.getByLabel('Name of wave 8', { exact: true }).evaluate((name) => name.closest('tr').scrollIntoView(false));
  await page.mouse.move(0, 0);
  await capture(page, 'plans');
});

test('difficulty and tuning', async ({ editor, page }) => {
  test.slow();
  await editor.button('How hard is it?').click();
  await expect(editor.button('Search harder')).toBeVisible();
  await editor.button('Watch').click();
  await editor.scrubTo(229 * 60);
  await page.mouse.move(0, 0);
  await capture(page, 'difficulty');

  await editor.press('Alt+3');
  await editor.button('With breathers').click();
  await editor.button('Set health to match').click();
  await expect(page.getByRole('list', { name: 'Result of tuning' })).toBeVisible({ timeout: 400_000 });
  await page.mouse.move(0, 0);
  await capture(page, 'tuning');
});

test('matchups', async ({ editor, page }) => {
  await editor.menu('Waves', 'Matchups…');
  await expect(editor.dialog).toContainText('Cannot hit');
  await page.mouse.move(0, 0);
  await capture(page, 'matchups');
});

test('import', async ({ editor, page }) => {
  await editor.drop(await tiledMap(page));
  await expect(editor.dialog.getByRole('img', { name: 'Preview' }).locator('canvas')).toBeVisible();
  await expect(editor.dialog).not.toContainText('add or drop');
  await capture(page, 'import');
});

test('playtest', async ({ editor, page }) => {
  const game = new GamePage(editor.page);
  await page.clock.install();
  await game.begin();
  await game.button('Start from…').click();
  await game.dialog.getByRole('combobox', { name: 'Wave' }).selectOption('7. Moth night');
  await game.answer('New game');
  await page.clock.pauseAt(Date.now() + 600_000);
  await game.press('Space');
  await page.clock.runFor(8000);
  await game.press('Space');
  await game.click([5, 8]);
  await page.clock.resume();
  await page.mouse.move(0, 0);
  await capture(page, 'playtest');
});

test('export', async ({ editor, page }) => {
  await editor.scrubTo(busiestTick(75, 79));
  await editor.button('Export').click();
  await page.getByRole('radio', { name: 'Godot', exact: true }).check();
  await expect(editor.button('Download all')).toBeEnabled();
  await capture(page, 'export');
});
