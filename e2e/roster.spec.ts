import { violations } from './support/axe.ts';
import { expect, test } from './support/editor.ts';
import type { EditorPage } from './support/editor.ts';

test.use({ startsBlank: true });

const road = (id: string, name: string, ...points: number[][]) => ({
  id,
  name,
  waypoints: points.map(([x, y]) => ({ x, y })),
});

const PLAIN = {
  name: 'Plain',
  paths: [road('north', 'North', [0, 1], [12, 1], [12, 8]), road('south', 'South', [0, 8], [12, 8])],
  enemies: [{ id: 'grunt', name: 'Grunt', speed: 2 }],
  waves: [{ id: 'w1', groups: [{ enemy: 'grunt', path: 'north', count: 9 }] }],
  towerTypes: [{ id: 'gun', name: 'Gun', range: 3, damage: 20, rate: 2, cost: 40 }],
};

async function choose(editor: EditorPage, button: string, choice: string) {
  await editor.button(button).click();
  await editor.page.getByRole('menuitem', { name: new RegExp(`^${choice}`) }).click();
  await expect(editor.page.getByRole('menu')).toHaveCount(0);
}

async function expectAccessible({ page }: EditorPage) {
  expect(await violations(page)).toEqual([]);
}

test('ready-made enemies and towers come from the sidebar, the menu and the palette', async ({ editor, page }) => {
  await choose(editor, 'Ready-made enemies', 'Splitter');
  await expect(editor.button('Edit Splinter')).toBeVisible();
  await editor.menu('Waves', 'Ready-made towers', 'Add Frost');
  await editor.press('Control+k');
  await editor.dialog.getByRole('combobox').fill('frost');
  await editor.press('Enter');
  await expect(editor.field('Name')).toHaveValue('Frost B');
  const { enemies, towerTypes } = await editor.level();
  expect(enemies.map(({ id }) => id)).toEqual(['grunt', 'splitter', 'splinter']);
  expect(towerTypes.map(({ id }) => id)).toEqual(['frost', 'frost2', 'frost3', 'frostB', 'frostB2', 'frostB3']);

  // A long list keeps only the selected line of upgrades open.
  await choose(editor, 'Ready-made towers', 'Cannon');
  const rows = page.getByRole('toolbar', { name: 'Tower types' }).getByRole('button');
  await expect(rows).toHaveText([/^Frost 0/, /^Frost B 0/, /^Cannon 0/, 'Cannon II +90 gold', 'Cannon III +180 gold']);
  await editor.press('Delete');
  await expect(page.getByText('Deleted tower type. Cannon II and Cannon III went too.')).toBeVisible();
});

for (const [row, list, added] of [
  ['Grunt', 'enemies', ['armour', 'flying', 'slowable', 'heal', 'resistances']],
  [
    'Gun',
    'towerTypes',
    [
      'targeting',
      'targets',
      'minRange',
      'maxTargets',
      'shotSpeed',
      'damageType',
      'splash',
      'buildable',
      'chain',
      'slow',
      'burn',
    ],
  ],
] as const) {
  test(`every effect of ${row} can be added, and removing them gives the version 1 file back`, async ({
    editor,
    page,
  }) => {
    test.slow();
    await editor.open(PLAIN);
    const before = await editor.level();
    await editor.row(new RegExp(`^${row}`)).click();
    const cards = editor.inspector.locator('.effect');
    await expect(cards).toHaveCount(0);
    // Its list of children or upgrades is still empty, and so is not written.
    for (let count = 1; count <= added.length + 1; count++) {
      await editor.button('Add an effect').click();
      await page.getByRole('menu').getByRole('menuitem').first().click();
      await expect(cards).toHaveCount(count);
    }
    await expect(editor.button('Add an effect')).toHaveCount(0);
    await expectAccessible(editor);
    const after = await editor.level();
    expect([after.version, Object.keys(after[list][0]).filter((key) => !(key in before[list][0]))]).toEqual([2, added]);
    for (const card of (await cards.all()).toReversed()) await card.getByRole('button').first().click();
    expect(await editor.level()).toEqual(before);
  });
}

test('an effect is added and set from the keyboard, for several types at once', async ({ editor, page }) => {
  const other = { ...PLAIN.towerTypes[0], id: 'ice', name: 'Ice', slow: { factor: 0.2, duration: 9 } };
  await editor.open({ ...PLAIN, version: 2, towerTypes: [...PLAIN.towerTypes, other] });
  await editor.row(/^Gun/).click();
  await editor.row(/^Ice/).click({ modifiers: ['Shift'] });
  await editor.button('Give it to the other 1').click();
  await expect(editor.field('Speed factor')).toHaveAttribute('placeholder', 'Mixed');
  await editor.field('Slows for').fill('3');
  await editor.press('Tab', 'Enter');
  await expect(page.getByRole('menuitem', { name: /^Splash/ })).toBeFocused();
  await editor.press('Enter');
  await expect(editor.field('Radius')).toBeFocused();
  await editor.press('2', 'Enter');
  expect((await editor.level()).towerTypes).toMatchObject([
    { splash: 2, slow: { factor: 0.5, duration: 3 } },
    { splash: 2, slow: { factor: 0.2, duration: 3 } },
  ]);
});

test('typing into a new damage type replaces the word that it starts with', async ({ editor, page }) => {
  await editor.open(PLAIN);
  await editor.row(/^Gun/).click();
  await choose(editor, 'Add an effect', 'Damage type');
  await expect(editor.field('Deals')).toBeFocused();
  await page.keyboard.type('fire');
  await expect(editor.field('Deals')).toHaveValue('fire');
});

test('an upgrade is made, given a look and an id, and a plan follows', async ({ editor }) => {
  await editor.open({ ...PLAIN, version: 2, plans: [{ steps: [{ do: 'build', type: 'gun', x: 3, y: 3 }] }] });
  await editor.row(/^Gun/).click();
  await editor.inspector.getByText('Id in the file').click();
  await editor.type('Id', 'rifle');
  await choose(editor, 'Add an effect', 'Upgrades');
  await choose(editor, 'Add an upgrade', 'Make a stronger copy');
  await expect(editor.field('Name')).toHaveValue('Gun II');
  await editor.inspector.getByText('Look', { exact: true }).click();
  await editor.inspector.getByRole('radio', { name: 'bolt' }).check();
  const { towerTypes, plans } = await editor.level();
  expect(towerTypes).toMatchObject([
    { id: 'rifle', upgrades: [{ to: 'rifle2' }] },
    { id: 'rifle2', damage: 30, cost: 40, buildable: false, shape: 'bolt' },
  ]);
  expect(plans[0].steps[0].type).toBe('rifle');
});

test('children and resistances are edited, and no ancestor is offered as a child', async ({ editor, page }) => {
  await editor.open(PLAIN);
  await editor.row(/^Grunt/).click();
  await choose(editor, 'Add an effect', 'Resistances');
  await editor.type('Damage type 1', 'fire');
  await editor.type('Factor 1', 0);
  await expect(editor.inspector).toContainText('No tower type deals this yet.');
  await choose(editor, 'Add an effect', 'Children');
  await choose(editor, 'Add a child', 'Make a smaller copy');
  await choose(editor, 'Add an effect', 'Children');
  await editor.button('Add a child').click();
  await expect(page.getByRole('menu').getByRole('menuitem')).toHaveText([/^Make a smaller copy/]);
  await editor.press('Escape');
  await editor.row(/^Grunt/).click();
  await editor.type('Number of Small Grunt', 4);
  expect((await editor.level()).enemies[0]).toMatchObject({
    resistances: [{ type: 'fire', factor: 0 }],
    children: [{ enemy: 'gruntSmall', count: 4 }],
  });
});

test('the refund and the call bonus appear once there is a plan', async ({ editor }) => {
  await editor.open(PLAIN);
  await expect(editor.field('Gold')).toBeVisible();
  await expect(editor.field('Refund')).toHaveCount(0);
  await editor.row(/^Wave 1/).click();
  await expect(editor.field('Reward')).toBeVisible();
  await expect(editor.field('Call bonus')).toHaveCount(0);
  await editor.open({ ...PLAIN, name: 'Planned', version: 2, plans: [{ name: 'Rush' }] });
  await expect(editor.field('Refund')).toHaveValue('70');
  await editor.type('Refund', 57);
  await editor.row(/^Wave 1/).click();
  await editor.type('Call bonus', 15);
  expect(await editor.level()).toMatchObject({ refund: 0.57, waves: [{ callBonus: 15 }] });
});

test('the matchup table gives figures, reasons and the best, and leads to an inspector', async ({ editor }) => {
  await editor.open(PLAIN);
  for (const name of ['Flyer', 'Armoured']) await choose(editor, 'Ready-made enemies', name);
  await editor.type('Blocks', 20);
  await editor.menu('Waves', 'Ready-made towers', 'Add Cannon');
  await editor.button('Matchups…').click();
  const cells = (row: RegExp) => editor.dialog.getByRole('row', { name: row }).getByRole('cell');
  await expect(cells(/^Gun/)).toHaveText([
    '1.00 per gold 40/s · 5 shots',
    '1.00 per gold 40/s · 5 shots',
    'Cannot pierce',
  ]);
  await expect(cells(/^Cannon 90/).nth(1)).toHaveText('Cannot hit');
  await expect(editor.dialog.getByRole('rowheader', { name: /^Cannon II / })).toContainText('180 gold in all');
  await expect(cells(/^Best/)).toHaveText(['Gun', 'Gun', 'Cannon III']);
  await expectAccessible(editor);
  await editor.dialog.getByLabel('Upgrades').uncheck();
  await editor.dialog.getByRole('radio', { name: 'Shots to kill' }).check();
  await expect(cells(/^Best/)).toHaveText(['Cannon', 'Gun', 'Cannon']);
  await editor.dialog.getByRole('button', { name: /^Flyer/ }).click();
  await expect(editor.field('Name')).toHaveValue('Flyer');
});

test('the matchup table pages and searches hundreds of types', async ({ editor }) => {
  const numbers = Array.from({ length: 300 }, (_, i) => i + 1);
  await editor.open({
    name: 'Crowded',
    enemies: numbers.map((n) => ({ name: `Foe ${n}`, speed: 1, health: n })),
    towerTypes: numbers.map((n) => ({ name: `Gun ${n}`, range: 2, damage: n, rate: 1, cost: 10 })),
  });
  await editor.menu('Waves', 'Matchups…');
  await expect(editor.dialog.getByRole('row', { name: /^Best/ }).getByRole('cell')).toHaveText(
    Array(8).fill('Gun 300'),
  );
  await editor.button('Previous tower types').click();
  await editor.dialog.getByLabel('Find enemies').fill('foe 299');
  await expect(editor.dialog.getByRole('status')).toHaveText(['271–300 of 300', '1–1 of 1']);
  await expect(editor.dialog.getByRole('row', { name: /^Gun 298/ }).getByRole('cell')).toHaveText([
    '29.80 per gold 298/s · 2 shots',
  ]);
});

test('a group goes down several spawns in one step, and flyers fly straight', async ({ editor }) => {
  await editor.open(PLAIN);
  const sent = async () => (await editor.level()).waves[0].groups.map(({ path, count }) => `${count} ${path}`);
  await editor.row('9 × Grunt').click();
  await expect(editor.button('Add a straight flight path')).toHaveCount(0);
  await editor.button('Send down several spawns…').click();
  await editor.dialog.getByRole('radio', { name: 'Shared between them' }).check();
  await expectAccessible(editor);
  await editor.button('Add 1 group').click();
  expect(await sent()).toEqual(['5 north', '4 south']);
  await editor.button(/^Undo/).click();
  expect(await sent()).toEqual(['9 north']);

  await editor.row(/^Grunt/).click();
  await choose(editor, 'Add an effect', 'Flying');
  await editor.button('Add a straight flight path').click();
  expect([await sent(), (await editor.points())[2]]).toEqual([
    ['9 path1'],
    [
      [0, 1],
      [12, 8],
    ],
  ]);
  await expect(editor.button('Add a straight flight path')).toHaveCount(0);
});

test('a group changes between road and flight with its enemy', async ({ editor, page }) => {
  await editor.open(PLAIN);
  await choose(editor, 'Ready-made enemies', 'Flyer');
  await editor.button('Add a straight flight path').click();
  await editor.row('10 × Flyer').click();
  await editor.inspector.getByRole('combobox', { name: 'Enemy' }).selectOption('grunt');
  await expect(page.getByText('1 group now takes North.')).toBeVisible();
  expect((await editor.level()).waves[0].groups[1]).toMatchObject({ enemy: 'grunt', path: 'north' });
});
