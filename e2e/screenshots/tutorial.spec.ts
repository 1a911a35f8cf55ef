import { expect, test } from '../support/editor.ts';
import { capture } from './capture.ts';

test.use({ viewport: { width: 1366, height: 700 } });

// These are the steps of docs/tutorial.md, so a failure here means that the page is out of date.
test('tutorial', async ({ editor, page }) => {
  await editor.newLevel();
  await editor.type('Name', 'Meadow');
  await editor.type('Gold', 150);
  await editor.click([0, 5], [5, 5], [5, 2], [14, 2], [14, 5], [19, 5]);
  await editor.press('Enter');
  await editor.click([5, 5], [5, 9], [14, 9], [14, 5]);
  await editor.press('v');
  await editor.click([9, 6]);
  await editor.menu('Map', 'Paint the road under all paths');

  await editor.menu('Waves', 'Ready-made enemies', 'Runner');
  await editor.menu('Waves', 'Add wave');
  await editor.row('10 × Runner').click();
  await editor.type('Count', 20);

  await editor.menu('Waves', 'Ready-made towers', 'Archer');
  await editor.press('t');
  await editor.click([4, 4]);
  await expect(page.getByText('Holds with 1 life').first()).toBeVisible();
  await editor.click([4, 6], [15, 4]);
  await editor.press('v');
  await expect(page.getByText('Holds with 19 lives').first()).toBeVisible();

  await editor.scrubTo(9 * 60);
  await page.mouse.move(0, 0);
  await capture(page, 'tutorial');

  await editor.button('How hard is it?').click();
  await expect(page.getByRole('heading', { name: 'It can be won: margin 1.6×' })).toBeVisible();
});
