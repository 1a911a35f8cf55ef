import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { chooseInPicker, DiskFile } from './support/disk.ts';
import { expect, test } from './support/editor.ts';

const fixture = (name: string) => readFileSync(`src/formats/sheets/fixtures/${name}`);

const MARSH = {
  name: 'Marsh',
  paths: [{ id: 'road', waypoints: [0, 12].map((x) => ({ x, y: 4 })) }],
  enemies: [{ id: 'newt', name: 'Newt', speed: 2 }],
  waves: [5, 8, 13].map((count) => ({ groups: [{ enemy: 'newt', path: 'road', count }] })),
};

test('a dropped workbook shows what will change, takes corrections, and is one undo step', async ({ editor, page }) => {
  await editor.open(MARSH);
  const before = await editor.level();
  await editor.drop({ 'balance.xlsx': fixture('balance.xlsx') });
  const changes = editor.dialog.getByRole('region', { name: 'What will change' });
  await expect(changes).toContainText('Groups 8 × Newt → 12 × Newt');
  await expect(changes).toContainText('Health 100 → 40');
  await expect(changes.getByRole('listitem').filter({ hasText: 'removed' })).toContainText('13 × Newt');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await editor.dialog.getByLabel('Read Music as').selectOption('Reward (gold)');
  await expect(editor.dialog).toContainText('Row 4, column F ("Music") of "Waves": It must be a number, not "calm".');
  await expect(editor.button('Import')).toBeDisabled();
  await editor.dialog.getByLabel('Read Music as').selectOption('Wave name');
  await editor.dialog.getByRole('region', { name: 'Sheet5' }).getByRole('radio', { name: 'Leave out' }).check();
  await expect(changes).not.toContainText('Sling');
  await editor.button('Import').click();

  const { waves, enemies, towerTypes } = await editor.level();
  expect(waves).toMatchObject([
    { name: 'calm', groups: [{ interval: 1.2 }, { path: 'road' }] },
    { id: before.waves[1].id },
  ]);
  expect([enemies.length, towerTypes]).toEqual([2, undefined]);
  await editor.press('Control+z');
  expect(await editor.level()).toEqual(before);
});

test('an export comes back unchanged, and pasted cells are never a path', async ({ editor, page, context }) => {
  await editor.open(MARSH);
  await editor.button('Export').click();
  await editor.dialog.getByRole('radio', { name: 'Spreadsheet' }).check();
  await editor.dialog.getByRole('radio', { name: 'Enemies' }).check();
  const { name, bytes } = await editor.downloadBy(() => editor.button('Download').click());
  expect(name).toMatch(/^marsh.enemies\.csv$/i);
  await editor.press('Escape');
  await chooseInPicker(page, new DiskFile(name, bytes));
  await editor.menu('File', 'Import a spreadsheet…');
  await expect(editor.dialog).toContainText('The level already has all of this.');
  await editor.press('Escape');

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const cells = fixture('waves-odd-columns.csv').toString().replaceAll(',', '\t');
  await page.evaluate((text) => navigator.clipboard.writeText(text), cells);
  await editor.map.focus();
  await editor.press('Control+v');
  await expect(editor.dialog).toContainText('says which enemies come or how many');
  await editor.dialog.getByLabel('Read budget as').selectOption('Count');
  await editor.button('Import').click();
  const { waves, paths } = await editor.level();
  expect(waves.map(({ groups }) => groups[0].count)).toEqual([40, 65, 110, 180]);
  expect([paths.length, waves[0].groups[0].properties]).toEqual([1, { tier: 1, seed: 311 }]);
});
