import { expect, test } from '../support/project.ts';
import { capture } from './capture.ts';
import { LEVELS, ROSTER } from './emberKeep.ts';

test('campaign', async ({ folder, page }) => {
  test.setTimeout(900_000);
  const exports = [
    { to: 'json', folder: 'assets/levels' },
    { to: 'routes-json', folder: 'assets/routes', units: 'pixels', yAxis: 'up' },
  ];
  folder.make(LEVELS, { ...ROSTER, exports });
  const editor = await folder.open(page);
  await editor.row(/^Brute/).click();
  await editor.type('Health', 260);
  await editor.button('Campaign').click();
  await expect(page.getByRole('toolbar', { name: 'Level margins' }).getByRole('button')).toHaveCount(7, {
    timeout: 840_000,
  });
  await page.mouse.move(0, 0);
  await capture(page, 'campaign');
});
