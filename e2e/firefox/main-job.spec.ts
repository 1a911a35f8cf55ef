import { createSimulation } from '../../src/core/index.ts';
import { example, expect, test } from '../support/editor.ts';
import type { EditorPage } from '../support/editor.ts';
import { downloadBy } from './download.ts';

const corners = JSON.parse(example('winding-road.json')).paths[0].waypoints.map(({ x, y }) => [x, y]);

async function download(editor: EditorPage, format: string) {
  await editor.button('Export').click();
  await editor.dialog.getByRole('radio', { name: format, exact: true }).check();
  const file = await downloadBy(editor, 'Download');
  await editor.press('Escape');
  return file;
}

async function expectEnemyAsInCore(editor: EditorPage, ...ticks: number[]) {
  const simulation = createSimulation(await editor.level());
  for (const tick of ticks) {
    await editor.scrubTo(tick);
    const { x, y } = simulation.enemiesAt(tick / 60);
    expect(await editor.enemyCentre()).toEqual([expect.closeTo(x[0], 1.5), expect.closeTo(y[0], 1.5)]);
  }
}

async function dragClipByTwoSeconds({ page }: EditorPage) {
  const mark = async (time: string) => (await page.locator('.ruler').getByText(time).boundingBox())!.x;
  const distance = (await mark('0:02')) - (await mark('0:00'));
  const box = (await page.locator('.clip').boundingBox())!;
  const [x, y] = [box.x + 4, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + distance, y, { steps: 4 });
  await page.mouse.up();
}

test('draw a path, time its wave, export and reopen both formats, and reload', async ({ editor, page }) => {
  await editor.newLevel();
  await editor.draw(...corners);
  expect(await editor.points()).toEqual([corners]);
  await editor.row(/× Grunt/).click();
  // Real keys: in this Firefox, Playwright's fill sets the value from a script, which React does not notice.
  await editor.field('Count').focus();
  await editor.press('ControlOrMeta+a', '1', 'Enter');
  await editor.row(/^Grunt/).click();
  await editor.inspector.getByText('Look', { exact: true }).click();
  await editor.inspector.getByRole('radio', { name: 'circle' }).check();
  await expectEnemyAsInCore(editor, 200, 45, 431);

  await dragClipByTwoSeconds(editor);
  await expect(editor.field('Delay')).toHaveValue('2');
  await expectEnemyAsInCore(editor, 200);

  const json = await editor.exportText('JSON');
  for (const format of ['JSON', 'XML']) {
    const file = await download(editor, format);
    expect(file.name).toMatch(new RegExp(`\\.${format}$`, 'i'));
    await editor.openExample('Patrol');
    await editor.drop({ [file.name]: file.bytes });
    await expect(page).toHaveTitle(/^Untitled level/);
    expect(await editor.exportText(format)).toBe(file.bytes.toString());
    expect(await editor.exportText('JSON')).toBe(json);
  }

  await page.reload();
  await expect(page).toHaveTitle(/^Untitled level/);
  expect(await editor.exportText('JSON')).toBe(json);
});

test('errors in Firefox reach the list that fails a test', async ({ editor, consoleErrors }) => {
  await editor.page.evaluate(() => {
    console.error('logged');
    setTimeout(() => {
      throw new Error('thrown');
    });
  });
  await expect.poll(() => consoleErrors).toEqual(['logged', expect.stringContaining('thrown')]);
  consoleErrors.length = 0;
});
