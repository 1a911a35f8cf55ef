import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { landPng, TILESET, tmx, type Sketch } from '../src/formats/update/testing/maps.ts';
import { violations } from './support/axe.ts';
import { test as inBrowser } from './support/editor.ts';
import { expect, listedLevel, test } from './support/project.ts';

const FIRST: Sketch = {
  rows: ['11111111', '22222111', '11112111', '13112222', '11111111'],
  paths: { North: '0,1 4,1 4,3 7,3' },
  slots: ['gate@2,2', 'hill@6,1'],
};
const SECOND: Sketch = {
  rows: ['11111111', '22211111', '11211111', '13222222', '11111111'],
  paths: { North: '0,1 2,1 2,3 7,3' },
  slots: ['gate@2,2', 'hill@5,1'],
};
const corners = (level) => level.paths[0].waypoints.map(({ x, y }) => `${x},${y}`).join(' ');

inBrowser('an update shows its changes and losses first, and is one undo step', async ({ editor, page }) => {
  await editor.drop({ 'ford.tmx': tmx(FIRST), 'land.png': landPng() });
  await expect(editor.button('Import')).toBeVisible();
  await expect(editor.dialog).not.toContainText('This looks like');
  await editor.button('Import').click();
  await expect(page).toHaveTitle(/^ford/);
  const before = await editor.level();

  await editor.menu('File', 'Update from map…');
  await expect(editor.dialog).toContainText('Choose or drop the map');
  await editor.drop({ 'ford.tmx': tmx(FIRST).slice(0, 300) });
  await expect(editor.dialog).toContainText('cut short');
  await expect(editor.button('Update')).toBeDisabled();
  await editor.drop({ 'ford.tmx': tmx(FIRST), 'land.png': landPng() });
  await expect(editor.dialog).toContainText('Nothing would change.');
  await editor.press('Escape');

  await editor.drop({ 'ford.tmx': tmx(SECOND) });
  await editor.button('Update this level instead…').click();
  await expect(editor.dialog).toContainText('"land.png" did not come with the map. The background stays as it is.');
  await editor.drop({ 'land.png': landPng() });
  await expect(editor.dialog.getByRole('list', { name: 'Changes' })).toContainText('The background becomes');
  await expect(editor.dialog.getByRole('list', { name: 'Lost its place' })).toContainText('crosses 1 slot, at (2, 2)');
  expect(await violations(page)).toEqual([]);
  await editor.dialog.getByLabel('Take its markers').uncheck();
  await expect(editor.dialog).not.toContainText('Moves the slot');
  await editor.button('Update').click();

  const after = await editor.level();
  expect([corners(after), after.waves, after.markers]).toEqual(['0,1 2,1 2,3 7,3', before.waves, before.markers]);
  expect(after.background.image).not.toBe(before.background.image);
  await editor.press('Control+z');
  expect(await editor.level()).toEqual(before);

  await editor.menu('File', 'Update from map…');
  await editor.drop({ 'ford.tmx': tmx({ ...FIRST, slots: ['gate@2,2'] }) });
  await editor.dialog.getByLabel('Remove the slot "hill" at (6, 1)').check();
  await expect(editor.dialog.getByRole('list', { name: 'Changes' })).toContainText('Removes the slot "hill"');
});

test('a level of a project remembers its map, and offers each change of it', async ({ folder, page }) => {
  const tileset = '<tileset firstgid="1" source="../art/land.tsx"/>';
  const [first, second] = [FIRST, SECOND].map((sketch) => tmx({ ...sketch, tileset }));
  const [MAP, LEVEL] = ['maps/ford.tmx', 'levels/ford.json'];
  folder.make({ 'levels/meadow.json': listedLevel('Meadow') });
  folder.write({ [MAP]: first, 'art/land.tsx': `<tileset ${TILESET}`, 'art/land.png': landPng() });
  const editor = await folder.open(page);
  const offer = page.getByRole('status').filter({ hasText: `${MAP}, has changed` });

  // The map alone is dropped, and its art comes from the folder.
  await editor.drop({ 'ford.tmx': first });
  await editor.button('Import').click();
  await folder.expectIn('marchline.json', ({ maps }) => maps).toMatchObject([{ level: LEVEL, file: MAP }]);
  await folder.expectIn(LEVEL, ({ background }) => background.image).toMatch(/\.png$/);
  const command = ['dist/lib/cli/main.js', 'update', join(folder.root, LEVEL), join(folder.root, MAP)];
  expect(spawnSync(process.execPath, command, { encoding: 'utf8' }).stdout).toMatch(/^\S+ is up to date/);

  folder.write({ 'art/land.png': landPng([240, 240, 255]) });
  await expect(offer).toBeVisible();
  folder.write({ [MAP]: second.slice(0, 300) });
  await expect(offer).toBeHidden();
  folder.write({ [MAP]: second });
  await offer.getByRole('button', { name: 'Update from map…' }).click();
  await editor.button('Update').click();
  await folder.expectIn('game/ford.json', corners).toBe('0,1 2,1 2,3 7,3');
  await expect(offer).toBeHidden();

  await page.goto('about:blank');
  folder.write({ [MAP]: first });
  await folder.open(page);
  await editor.button('Not now').click();
  await expect(offer).toBeHidden();
  await editor.menu('File', 'Update from map…');
  await editor.button('Another map…').click();
  await editor.button(MAP).click();
  await expect(editor.dialog).toContainText('The path North has 2 waypoints moved.');
});
