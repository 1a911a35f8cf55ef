import type { Page } from '@playwright/test';
import { violations } from './support/axe.ts';
import { expect, listedLevel, ROSTER, test } from './support/project.ts';

const [MEADOW, FORD, KEEP] = ['levels/meadow.json', 'levels/ford.json', 'levels/keep.json'];
const withGrunt = (health: number) => ({ enemies: [{ ...ROSTER.enemies[0], health }, ROSTER.enemies[1]] });
/** With no gold to spend, its search is short. */
const level = (name: string, enemies?: string[], more = {}) => listedLevel(name, enemies, { gold: 50, ...more });
const rowOf = (page: Page, name: string) =>
  page.getByRole('row').filter({ has: page.getByLabel(`Open ${name}`, { exact: true }) });
test('the campaign gives each level’s figures, and the verdicts that the roster changed', async ({ folder, page }) => {
  const endless = { waves: [{ id: 'w1', groups: [{ id: 'g1', enemy: 'bat', path: 'road', endless: true }] }] };
  const levels = {
    [MEADOW]: level('Meadow', ['bat'], { lives: 2 }),
    [FORD]: level('Ford', ['grunt'], { lives: 3 }),
    [KEEP]: level('Keep', [], endless),
    'levels/torn.json': '{\n  "format": "marchline",\n  "version": 2 2\n}',
  };
  folder.make(levels, { levels: [...Object.keys(levels), 'levels/gone.json'] });
  const editor = await folder.open(page);
  await editor.row('Grunt').click();
  await editor.type('Health', 4000);
  await page.getByRole('button', { name: 'Ember Keep 1 verdict changed' }).click();
  await expect(rowOf(page, 'Ford')).toContainText(/1 wave.*Was Holds with 3.*Lost in wave 1/);
  await expect(rowOf(page, 'Meadow')).not.toContainText('Was');
  await expect(rowOf(page, 'Keep')).toContainText(/No end.*has an endless group/);
  await expect(rowOf(page, 'torn')).toContainText('Line 3');
  await expect(rowOf(page, 'gone').getByRole('button', { name: 'Rename gone' })).toBeDisabled();
  await expect(rowOf(page, 'Meadow').locator('canvas')).toBeVisible();
  await expect(page.getByRole('toolbar', { name: 'Level margins' }).getByRole('button')).toHaveCount(2);
  const margin = await rowOf(page, 'Meadow').locator('.level-margin').innerText();
  expect(await violations(page)).toEqual([]);

  await editor.button('Accept').click();
  await expect(editor.dialog).not.toContainText('Was Holds');
  await editor.button('Open Meadow').click();
  await page.getByRole('button', { name: 'How hard is it?' }).first().click();
  await expect(page.locator('.difficulty')).toContainText(margin);

  // The roster changes on disk while the editor is closed.
  await folder.expectIn('marchline.json', ({ enemies }) => enemies[0].health).toBe(4000);
  await page.goto('about:blank');
  folder.write({ 'marchline.json': { ...folder.json('marchline.json'), ...withGrunt(40) } });
  await folder.open(page);
  await editor.press('Alt+L');
  await expect(rowOf(page, 'Ford')).toContainText(/Was Lost in wave 1.*Holds with 3/);
});

test('levels are added, duplicated, renamed, reordered and removed, and exports are set', async ({ folder, page }) => {
  folder.make({ [MEADOW]: level('Meadow'), [FORD]: level('Ford'), [KEEP]: level('Keep') });
  const listed = () =>
    folder.expectIn('marchline.json', ({ levels }) => levels.join(' ').replace(/levels\/|\.json/g, ''));
  const editor = await folder.open(page);
  await editor.button('New level').click();
  await page.getByRole('button', { name: 'Level 4', exact: true }).click();
  await editor.field('Name').fill('Level 4 by night');
  await listed().toBe('meadow ford keep level-4-by-night');

  await editor.button('Campaign').click();
  await editor.button('Add a level').click();
  await page.keyboard.type('Old Mill');
  await expect(page.getByText('Its file will be levels/old-mill.json.')).toBeVisible();
  await editor.press('Enter');
  await editor.button('Duplicate Ford').click();
  await editor.button('Rename Ford 2').click();
  await page.keyboard.type('Marsh');
  await expect(page.getByText('Its export is renamed too, to game/marsh.json')).toBeVisible();
  await editor.press('Enter');
  await editor.button('Rename Keep').click();
  await page.keyboard.type('Last stand');
  await page.getByRole('checkbox', { name: /^Rename its file/ }).uncheck();
  await editor.button('Rename').click();
  await listed().toBe('meadow ford marsh keep level-4-by-night old-mill');
  await folder.expectIn('game/keep.json', ({ name }) => name).toBe('Last stand');
  expect(folder.files().filter((file) => /ford-2|level-4\.json|untitled/.test(file))).toEqual([]);

  await editor.button(/^Move Meadow/).focus();
  await editor.press('ArrowDown', 'ArrowDown');
  await editor.button(/^Move Old Mill/).dragTo(editor.button(/^Move Ford/), { steps: 5 });
  await listed().toBe('old-mill ford marsh meadow keep level-4-by-night');
  await editor.button('Remove Ford').click();
  await listed().toBe('old-mill marsh meadow keep level-4-by-night');
  expect(folder.json(FORD).name).toBe('Ford');
  await editor.dialog.getByRole('button', { name: 'Undo' }).click();
  await listed().toBe('old-mill ford marsh meadow keep level-4-by-night');

  folder.write({ 'drafts/cave.json': level('Cave') });
  await editor.button('Remove Last stand').click();
  for (const offered of [['drafts/cave.json', KEEP], [KEEP]]) {
    await editor.button('Add a level').click();
    await expect(page.getByRole('group', { name: /^In the folder/ }).getByRole('button')).toHaveText(offered);
    await editor.button(`Add ${offered[0]}`).click();
  }
  await listed().toBe('old-mill ford marsh meadow level-4-by-night drafts/cave keep');
  await expect(rowOf(page, 'Cave')).toContainText('1 wave');
  await folder.expectIn('game/cave.json', ({ name }) => name).toBe('Cave');

  await page.getByLabel('Project name').fill('Cinder');
  await editor.button('Add an export').click();
  await page.getByLabel('Format').selectOption('Routes as JSON');
  for (const [typed, refusal] of [
    ['../game', 'must be inside'],
    ['levels', 'would land on levels/old-mill.json'],
    ['.git', 'is a hidden folder'],
    ['Game/', 'would land on the JSON export'],
  ]) {
    await page.getByLabel('Folder').fill(typed);
    await expect(page.locator('.refusal')).toContainText(refusal);
    await expect(editor.button('Add')).toBeDisabled();
  }
  await page.getByLabel('Folder').fill('assets\\routes');
  await page.getByLabel('Y axis').selectOption('Y up');
  await editor.button('Add').click();
  await editor.button('Remove the JSON export to game/').click();
  await folder
    .expectIn('marchline.json', ({ name, exports }) => [name, exports])
    .toEqual(['Cinder', [{ to: 'routes-json', folder: 'assets/routes', yAxis: 'up' }]]);
  await editor.button('Open Ford').click();
  await editor.button('Export').click();
  await expect(editor.dialog).toContainText('Every save already writes assets/routes/ford.json.');
});

test('the roster shows its users, hands entries over, and names what a deletion would break', async ({
  folder,
  page,
}) => {
  const wolf = { id: 'wolf', name: 'Wolf', speed: 3 };
  folder.make({
    [MEADOW]: level('Meadow', ['grunt', 'bat']),
    [FORD]: level('Ford', ['grunt', 'wolf'], { enemies: [wolf] }),
    [KEEP]: level('Keep', ['grunt', 'bat'], { enemies: [{ ...ROSTER.enemies[0], health: 90 }, wolf] }),
  });
  const ids = (file: string) => folder.expectIn(file, ({ enemies = [] }) => enemies.map(({ id }) => id).join(' '));
  const editor = await folder.open(page);
  await editor.row(/^Grunt Shared by the project/).click();
  await expect(page.getByRole('group', { name: 'Used here and in' }).getByRole('button')).toHaveText(['Ford']);
  await editor.inspector.getByText('Id in the file').click();
  await editor.type('Id', 'wolf');
  await expect(editor.inspector.getByRole('alert')).toHaveText('Ford has its own "wolf"');
  await editor.press('Escape');
  expect(await violations(page)).toEqual([]);

  await page.getByRole('group', { name: 'Overridden in' }).getByRole('button', { name: 'Keep' }).click();
  await expect(editor.field('Health')).toHaveValue('90');
  await editor.button('Move to the project').click();
  await expect(editor.dialog).toContainText('That changes Meadow and Ford.');
  await editor.button('Cancel').click();
  await editor.row(/^Grunt Overrides/).click();
  await editor.press('Delete');
  await ids(KEEP).toBe('wolf');
  expect(folder.json(KEEP).waves[0].groups[0].enemy).toBe('grunt');

  await editor.row(/^Bat Shared/).click();
  await editor.press('Delete');
  await expect(editor.dialog).toContainText('Keep and Meadow use it, and would break without it.');
  await editor.button('Let them keep copies').click();
  await ids(MEADOW).toBe('bat');
  await ids(KEEP).toBe('wolf bat');
  expect(folder.json(KEEP).waves[1].groups[0].enemy).toBe('bat');
  await ids('marchline.json').toBe('grunt');

  await editor.button('Campaign').click();
  await editor.button('Merge what levels have in common…').click();
  await expect(editor.dialog).toContainText(
    /Wolf moves to the project from 2 levels.*will then rely.*must load the exports/,
  );
  expect(await violations(page)).toEqual([]);
  await editor.dialog.getByRole('button', { name: 'Move to the project' }).click();
  await ids('marchline.json').toBe('grunt bat wolf');
  await ids(FORD).toBe('');
  await editor.button('Open Keep').click();
  await expect(editor.button(/^Undo/).first()).toBeDisabled();
});
