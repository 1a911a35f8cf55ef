import type { Page } from '@playwright/test';
import { build, planFile, sell, upgrade } from '../src/level/testing/planLevel.ts';
import { violations } from './support/axe.ts';
import { expect, test, type EditorPage } from './support/editor.ts';

test.use({ startsBlank: true });

const strip = (page: Page) => page.getByRole('listbox', { name: /^Steps of/ });
const chips = (page: Page) => strip(page).getByRole('option');
const open = (editor: EditorPage, steps, more = {}) => editor.open({ ...planFile(steps, more), name: 'Ford' });
const stepsOf = async (editor: EditorPage) => (await editor.level()).plans[0].steps;
const RIVALS = {
  plans: [
    {
      id: 'main',
      name: 'Archers',
      steps: [build(2, 3), build(5, 8), upgrade(2, 3), build(6, 4), sell(2, 3, { at: 40 })],
    },
    { id: 'late', name: 'Late', steps: [build(2, 3, { at: 15 }), build(4, 3, { type: 'cannon' })] },
  ],
};

test('a plan is made by playing: build, upgrade, call and sell at the playhead', async ({ editor, page }) => {
  await open(editor, [], { plans: [] });
  await expect(page.getByRole('heading', { name: 'Plans' })).toHaveCount(0);
  await expect(page.getByRole('group', { name: 'Pressure chart' })).not.toContainText('gold');
  await editor.press('t');
  await editor.button('Add plan').click();
  await page.keyboard.type('Rush');
  await editor.press('Enter');
  await expect(page.getByText('Rush has no steps yet')).toBeVisible();
  await expect(
    page.getByRole('group', { name: 'Tower to place' }).getByRole('button', { name: 'Longbow' }),
  ).toHaveCount(0);

  await editor.hover([6, 4]);
  await expect(page.locator('#map-hint')).toHaveText('That place is on the road.');
  await editor.click([6, 4], [2, 3]);
  await editor.scrubTo(120);
  await editor.button('Upgrade to Longbow for 30 gold').click();
  await editor.click([8, 3]);
  await expect(editor.inspector).toContainText(/Runs at 0:0\d\.\d\d, after waiting [\d.]+ s for gold/);
  await editor.scrubTo(720);
  await editor.button('Call the next wave here').click();
  await editor.scrubTo(900);
  await editor.button('Select tool').click();
  await editor.click([2, 3]);
  await editor.button('Sell for 56 gold').click();

  await expect(editor.row(/^Rush Holds with 5/)).toBeVisible();
  await expect(page.getByRole('group', { name: 'Pressure chart' })).toContainText(/\d+ gold/);
  expect(await stepsOf(editor)).toEqual([
    build(2, 3),
    upgrade(2, 3, { at: 2 }),
    build(8, 3, { at: 2 }),
    { do: 'call', at: 12 },
    sell(2, 3, { at: 15 }),
  ]);
});

test('a step is dragged in time and past others, as one undo step', async ({ editor, page }) => {
  const steps = [build(2, 3), build(5, 3, { at: 5 }), build(8, 3, { at: 15 })];
  await open(editor, steps, { gold: 500 });
  await expect(strip(page)).toHaveAttribute('aria-busy', 'false');
  const [first, second, third] = await Promise.all(
    [0, 1, 2].map(async (i) => (await chips(page).nth(i).boundingBox())!),
  );
  await page.mouse.move(first.x + 10, first.y + 10);
  await page.mouse.down();
  await page.mouse.move((second.x + third.x) / 2 + 10, first.y + 10, { steps: 8 });
  await page.mouse.up();
  await expect(chips(page).nth(1)).toHaveAccessibleName('2. Build Archer at 2, 3. Runs at 0:10.00.');
  await expect(chips(page).nth(1)).toHaveAttribute('aria-selected', 'true');
  await editor.press('Control+z');
  expect(await stepsOf(editor)).toEqual(steps);
});

test('a step that waits for gold is not put off by a drag to the left, and says why it stays', async ({
  editor,
  page,
}) => {
  const steps = [build(2, 3), build(4, 3), build(6, 3)];
  await open(editor, steps);
  await expect(chips(page).last()).toHaveAccessibleName(/after waiting/);
  const { x, y } = (await chips(page).last().boundingBox())!;
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x - 50, y + 10, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByText(/^Step 3 cannot run sooner: it waits for gold until/)).toBeVisible();
  expect(await stepsOf(editor)).toEqual(steps);
});

test('“never enough gold” stands between the stuck step and those that it holds up', async ({ editor, page }) => {
  await open(editor, [build(2, 3), build(4, 3, { type: 'cannon' }), build(6, 3), build(8, 3, { at: 20 })]);
  const label = await strip(page)
    .getByText('never enough gold')
    .evaluate((wait) => {
      const range = document.createRange();
      range.selectNodeContents(wait);
      return range.getBoundingClientRect().toJSON();
    });
  const [stuck, next] = await Promise.all([1, 2].map(async (i) => (await chips(page).nth(i).boundingBox())!));
  expect(label.left).toBeGreaterThan(stuck.x + stuck.width);
  expect(label.right).toBeLessThan(next.x);
});

test('steps are timed, reordered and deleted from the keyboard', async ({ editor, page }) => {
  await open(editor, [build(2, 3), build(5, 3, { at: 1 }), upgrade(2, 3, { at: 9 })]);
  await strip(page).focus();
  await editor.press('ArrowDown', 'ArrowDown', 'Shift+ArrowRight', 'ArrowLeft', 'Alt+ArrowUp');
  await expect(chips(page).first()).toHaveAccessibleName('1. Build Archer at 5, 3. Runs at 0:01.90.');
  await editor.press('ArrowDown', 'Alt+ArrowDown');
  await expect(page.getByText('the steps of one tower keep their order')).toBeVisible();
  await editor.press('Delete');
  await expect(page.getByText('1 later step of the same tower went with it.')).toBeVisible();
  expect(await stepsOf(editor)).toEqual([build(5, 3, { at: 1.9 })]);
});

test('a step’s inspector edits it, and says why it is skipped', async ({ editor, page }) => {
  await open(editor, [build(6, 4), upgrade(6, 4)]);
  await chips(page).first().click();
  await expect(editor.inspector).toContainText('Skipped at 0:00.00. That place is on the road.');
  await editor.type('Y', 8);
  await expect(editor.inspector).toContainText('It harms no enemy');
  await editor.drag([6, 8], [6, 5]);
  await editor.field('Waits for').selectOption('Wave 2');
  await expect(editor.inspector).toContainText('Runs at 0:35.00.');
  expect(await stepsOf(editor)).toEqual([build(6, 5, { wave: 'second' }), upgrade(6, 5)]);
});

test('a plan shows its id and the waves that it calls, and offers no place to an upgrade', async ({ editor, page }) => {
  await open(editor, [build(2, 3), { do: 'call', at: 4 }]);
  await editor.row(/^Main/).click();
  await expect(editor.inspector).toContainText(/Id in the file\s*main/);
  await expect(editor.inspector).toContainText('Call Wave 2');
  await editor.button(/^Holds with/).hover();
  await expect(page.getByRole('tooltip')).toContainText('Main: ');
  await editor.row(/^Longbow/).click();
  await expect(editor.inspector).toContainText('In a plan it comes only by an upgrade');
  await expect(editor.button('Place on the map')).toHaveCount(0);
  await editor.row(/^No plan/).click();
  await expect(editor.button('Place on the map')).toBeEnabled();
});

test('a tower type sums the towers that a plan makes of it', async ({ editor }) => {
  await open(editor, [build(2, 3), upgrade(2, 3)]);
  await editor.row(/^Longbow/).click();
  await expect(editor.inspector).toContainText(/Kills\s*12\s*Damage dealt\s*360/);
  await editor.row(/^Cannon/).click();
  await expect(editor.inspector).toContainText('No tower of this plan ends as one.');
});

test('plans are compared, duplicated and put first, and one stays selected', async ({ editor, page }) => {
  await open(editor, [], RIVALS);
  await expect(editor.row(/^Archers Holds with 5/)).toHaveAttribute('aria-current', 'true');
  await editor.row(/^Late Lost in wave 1/).click();
  await editor.row(/^Grunt/).click();
  await expect(editor.button('Lost in wave 1')).toBeVisible();
  await expect(chips(page).last()).toHaveAccessibleName(/Never runs: it waits for gold/);

  await editor.button('Table').click();
  await editor.button('Compare plans').click();
  const figures = page.getByRole('table', { name: 'Waves' }).locator('tbody tr').first().locator('.figure');
  await expect(figures).toHaveText(['0', '5', '30', '6', '-1', '50']);

  await editor.row(/^Late/).click();
  await editor.button('Duplicate').click();
  await editor.button('Put first').click();
  await expect(figures).toHaveText(['6', '-1', '50', '0', '5', '30', '6', '-1', '50']);
  await editor.row('No plan').click();
  await editor.press('t');
  await editor.click([9, 3]);
  const { plans, towers } = await editor.level();
  expect([plans.map(({ name }) => name), towers.length]).toEqual([['Late 2', 'Archers', 'Late'], 1]);
});

for (const colorScheme of ['dark', 'light'] as const) {
  test(`plans’ panels are accessible in the ${colorScheme} theme`, { tag: '@axe' }, async ({ editor, page }) => {
    await page.emulateMedia({ colorScheme });
    await editor.visit();
    await open(editor, [], RIVALS);
    const screens = [
      () => editor.row(/^Archers/).click(),
      () => chips(page).first().click(),
      () => editor.menu('Waves', 'Plans', 'Compare plans'),
    ];
    for (const show of screens) {
      await show();
      await expect(editor.row(/^Late Lost/)).toBeVisible();
      await expect(page.locator('[data-stale]')).toHaveCount(0);
      expect(await violations(page)).toEqual([]);
    }
  });
}

test('the styles that the Share dialog loads leave a tower’s buttons alone', async ({ editor }) => {
  await open(editor, [build(2, 3)]);
  await editor.button('Select tool').click();
  await editor.click([2, 3]);
  await editor.button('Share').click();
  await expect(editor.button('Copy link')).toBeVisible();
  await editor.press('Escape');
  const sellButton = editor.inspector.getByRole('button', { name: /^Sell for/ });
  await expect(sellButton).toHaveCSS('padding-top', '0px');
  await expect(sellButton).toHaveCSS('border-top-width', '0px');
});
