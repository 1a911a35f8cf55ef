import { expect, test, type EditorPage } from './support/editor.ts';

test.use({ startsBlank: true });

const group = (id: string, more = {}) => ({ id, enemy: 'grunt', path: 'road', count: 3, ...more });
const level = (name = 'Fields', more = {}) => ({
  name,
  gold: 50,
  paths: [{ id: 'road', waypoints: [0, 12].map((x) => ({ x, y: 4 })) }],
  enemies: [
    { id: 'grunt', name: 'Grunt', speed: 2 },
    { id: 'ogre', name: 'Ogre', speed: 1 },
  ],
  waves: [{ id: 'w1', groups: [group('g1'), group('g2', { enemy: 'ogre', count: 5 })] }],
  ...more,
});

async function typeInto(editor: EditorPage, label: string, text: string) {
  await editor.field(label).click();
  await editor.page.keyboard.type(text);
}

const counts = async (editor: EditorPage) => (await editor.level()).waves[0].groups.map(({ count }) => count);

for (const [place, click] of Object.entries({
  'another clip': ({ page }: EditorPage) => page.locator('.clip').nth(1).click(),
  'a wave’s header': ({ page }: EditorPage) => page.locator('.wave-head').click(),
  'the empty timeline': ({ page }: EditorPage) => page.locator('.wave-blocks').click({ position: { x: 1200, y: 20 } }),
  'a row of the sidebar': (editor: EditorPage) => editor.row(/^Ogre/).click(),
  'the map': (editor: EditorPage) => editor.click([3, 8]),
})) {
  test(`a typed count reaches its own group after a click on ${place}`, async ({ editor, page }) => {
    await editor.open(level());
    await page.locator('.clip').first().click();
    await typeInto(editor, 'Count', '7');
    await click(editor);
    expect(await counts(editor)).toEqual([7, 5]);
  });
}

test('a refused number whose field goes away is told of', async ({ editor, page }) => {
  await editor.open(level());
  await page.locator('.clip').first().click();
  await typeInto(editor, 'Count', '7.5');
  await page.locator('.clip').nth(1).click();
  await expect(page.getByText('Count was not changed to “7.5”. Type a whole number.')).toBeVisible();
  expect(await counts(editor)).toEqual([3, 5]);
});

test('what was typed stays with its level when another is dropped', async ({ editor, page }) => {
  await editor.open(level('First'));
  await typeInto(editor, 'Gold', '321');
  await editor.open(level('Second'));
  await typeInto(editor, 'Gold', 'lots');
  await editor.open(level('Third'));
  await expect(page.getByText('Gold was not changed to “lots”')).toBeVisible();
  await expect(editor.field('Gold')).toHaveValue('50');
  await editor.button('Your levels').click();
  await editor.button('Open First').click();
  await expect(editor.field('Gold')).toHaveValue('321');
});

test('an ambiguous number is asked about', async ({ editor }) => {
  await editor.open(level());
  await editor.row(/^Grunt/).click();
  await editor.type('Health', '1,500');
  await expect(editor.inspector.getByRole('alert')).toHaveText('Do you mean 1500 or 1.5?');
  await editor.button('1500').click();
  await expect(editor.map).toBeFocused();
  expect((await editor.level()).enemies[0].health).toBe(1500);
});

test('Repeat with growth waits for a growth that it can take', async ({ editor, page }) => {
  await editor.open(level());
  await page.locator('.wave-head').click();
  await editor.button('Repeat…').click();
  await editor.dialog.getByLabel('Health').click();
  await page.keyboard.type('400');
  await editor.button('Add 4 waves').click();
  await expect(editor.dialog.getByRole('alert')).toHaveText('Must be at most 300');
  await editor.dialog.getByLabel('Health').fill('100');
  await editor.press('Enter');
  const { waves } = await editor.level();
  expect(waves.map(({ groups }) => groups[0].healthFactor)).toEqual([1, 2, 4, 8, 16]);
});

test('an id and a property’s name change whole or not at all', async ({ editor, page }) => {
  await editor.open(level());
  await editor.row(/^Grunt/).click();
  await editor.inspector.getByText('Id in the file').click();
  await typeInto(editor, 'Id', 'goblin');
  await editor.press('Escape', 'Escape');
  await editor.inspector.getByText('Custom properties').click();
  for (const name of ['hp', 'hp']) {
    await editor.button('Add property').click();
    await page.keyboard.type(`${name}\n`);
  }
  await expect(editor.inspector.getByRole('alert')).toHaveText('That name is in use');
  const [{ id, properties }] = (await editor.level()).enemies;
  expect([id, properties]).toEqual(['grunt', { hp: '', property: '' }]);
});

test('changing a property’s type converts each item’s own value, and tells of one that is lost', async ({
  editor,
  page,
}) => {
  const { enemies } = level();
  await editor.open(
    level('Types', { enemies: ['2,5', 'heavy'].map((mass, i) => ({ ...enemies[i], properties: { mass } })) }),
  );
  await editor.row(/^Grunt/).click();
  await editor.row(/^Ogre/).click({ modifiers: ['Shift'] });
  await editor.field('Type of mass').selectOption('Number');
  await expect(page.getByText('“heavy” is no plain number, so mass is 0 now.')).toBeVisible();
  expect((await editor.level()).enemies.map(({ properties }) => properties.mass)).toEqual([2.5, 0]);
});

for (const [ending, keys] of Object.entries({ 'a choice': ['ArrowUp', 'Enter'], 'no choice': ['Escape'] })) {
  test(`shortcuts work after a list is closed with ${ending}`, async ({ editor, page }) => {
    await editor.open(level());
    await page.locator('.clip').nth(1).click();
    await editor.field('Enemy').click();
    await editor.press(...keys, 'Control+z', 'Space');
    await expect(editor.button('Pause')).toBeVisible();
    await editor.press('g');
    expect((await editor.level()).waves[0].groups.map(({ enemy }) => enemy)).toEqual(['grunt', 'ogre', 'ogre']);
  });
}

test('a list reached by Tab takes letters and arrows, and leaves undo to the editor', async ({ editor, page }) => {
  await editor.open(level());
  await page.locator('.clip').nth(1).click();
  await editor.field('Count').click();
  await editor.press('Shift+Tab', 'Shift+Tab', 'g');
  await expect(editor.field('Enemy')).toHaveValue('grunt');
  await editor.press('Control+z');
  await expect(editor.field('Enemy')).toHaveValue('ogre');
  await expect(editor.field('Enemy')).toBeFocused();
});

test('what is added takes the next keys as its name', async ({ editor, page }) => {
  await editor.open(level());
  await editor.button('Tower tool').click();
  await editor.row('Add tower type').click();
  await page.keyboard.type('Frost pepper\n');
  await editor.menu('Waves', 'Add tower type');
  await expect(editor.field('Name')).toBeFocused();
  await page.keyboard.type('Web\n');
  await editor.menu('Map', 'Add tile type');
  await expect(editor.field('Name')).toBeFocused();
  await page.keyboard.type('Bridge\n');
  const { towerTypes, tiles, waves } = await editor.level();
  expect([towerTypes.map(({ name }) => name), tiles.types.at(-1).name, waves.length]).toEqual([
    ['Frost pepper', 'Web'],
    'Bridge',
    1,
  ]);
});

test('after a fix the focus is on the next problem or the map, and a double-click fixes one', async ({
  editor,
  page,
}) => {
  const enemies = ['grunt', 'ogre', 'imp'].map((id) => ({ id, speed: 0 }));
  await editor.open(level('Stuck', { enemies }));
  const problems = page.getByRole('region', { name: 'Problems' });
  await editor.button('Set the speed to 2').first().dblclick();
  await expect(problems).toContainText('Problems (2)');
  await problems.getByRole('button', { name: /imp has/ }).focus();
  await editor.press('Tab', 'Enter');
  await expect(problems.getByRole('button', { name: /ogre has/ })).toBeFocused();
  await editor.press('Tab', 'Enter');
  await expect(problems).toHaveText('No problems');
  await expect(editor.map).toBeFocused();
});

test('the Enter that opens a dialog does not answer it, even when held', async ({ editor, page }) => {
  await editor.open(level());
  await typeInto(editor, 'Width', '6');
  await page.keyboard.down('Enter');
  await expect(editor.dialog.getByLabel('Width')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(editor.dialog).toContainText('1 waypoint will be kept, but off the map.');
});

test('a changed id leaves the focus where it was going', async ({ editor, page }) => {
  await editor.open(level());
  await editor.row(/^Grunt/).click();
  await editor.inspector.getByText('Id in the file').click();
  await typeInto(editor, 'Id', 'orc');
  await editor.field('Health').click();
  await expect(editor.field('Health')).toBeFocused();
  await typeInto(editor, 'Id', 'troll');
  await editor.press('Tab');
  await expect(page.locator('summary', { hasText: 'Custom properties' })).toBeFocused();
  expect((await editor.level()).enemies[0].id).toBe('troll');
});

test('a notice’s Undo takes back its own step while a number is half typed', async ({ editor, page }) => {
  await editor.open(level());
  await editor.row(/^Ogre/).click();
  await editor.press('Delete');
  await editor.row(/^Grunt/).click();
  await typeInto(editor, 'Health', '55');
  await page.locator('.toast').getByRole('button', { name: 'Undo' }).click();
  expect((await editor.level()).enemies.map(({ health }) => health)).toEqual([55, 100]);
});

test('a level with as many properties as a file may hold opens, and takes no more', async ({ editor, page }) => {
  const properties = Object.fromEntries(Array.from({ length: 100_000 }, (_, i) => [`p${i}`, i]));
  await editor.open(level('Full', { properties }));
  await editor.button(/^Show more/).click();
  await expect(editor.field('Property name')).toHaveCount(100);
  await editor.button('Add property').click();
  await expect(page.getByText('past the limit of 100,000 fields or properties in one object')).toBeVisible();
});
