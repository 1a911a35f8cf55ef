import type { Page } from '@playwright/test';
import { planFile } from '../src/level/testing/planLevel.ts';
import { violations } from './support/axe.ts';
import { expect, test, type EditorPage } from './support/editor.ts';

const panel = (page: Page) => page.getByRole('region', { name: 'How hard is it?' });
const status = (page: Page) => panel(page).getByRole('status');
const bars = (page: Page) => page.getByRole('toolbar', { name: 'Wave margins' }).getByRole('button');
const target = (page: Page, wave: string) => page.getByRole('slider', { name: `Target margin of ${wave}` });
const outcome = (page: Page) => page.getByRole('list', { name: 'Result of tuning' });
const factorsOf = async (editor: EditorPage) =>
  (await editor.level()).waves.map(({ groups }) => groups?.[0].healthFactor);

const wave = (name: string, healthFactor: number, more = {}) => ({
  name,
  groups: [{ enemy: 'grunt', path: 'road', count: 4, interval: 1, healthFactor, ...more }],
});
const slots = (...xs: number[]) => xs.map((x) => ({ kind: 'slot', x, y: 3 }));
const FORD = {
  plans: [],
  tickRate: 10,
  markers: slots(3, 7, 11),
  waves: [wave('Stroll', 0.5), wave('March', 4), wave('Storm', 12)],
};

async function ask(editor: EditorPage, more = {}) {
  await editor.open({ ...planFile([], { ...FORD, ...more }), name: 'Ford' });
  await editor.button('How hard is it?').click();
  await expect(status(editor.page)).toHaveText(/^Margin|^Cannot/);
}

test('the answer is in plain words, charted under the waves, and leads to what it names', async ({ editor, page }) => {
  await expect(bars(page)).toHaveCount(0);
  await ask(editor);
  await expect(panel(page).getByRole('heading', { level: 3 })).toHaveText([
    /be won: margin [\d.]+×/,
    'The spike is Storm',
    'Stroll is dull',
    /^A careless player/,
    'Archer is all you need',
    'This search found no use for Cannon',
  ]);
  for (const [i, [name, mark]] of [
    ['Stroll', ', dull'],
    ['March', ''],
    ['Storm', ', spike'],
  ].entries()) {
    await expect(bars(page).nth(i)).toHaveAccessibleName(new RegExp(`^${name}: margin [\\d.]+×${mark}$`));
    const [bar, block] = [await bars(page).nth(i).boundingBox(), await page.getByRole('group', { name }).boundingBox()];
    expect([bar.x, bar.width]).toEqual([expect.closeTo(block.x, 0), expect.closeTo(block.width, 0)]);
  }

  await panel(page).getByRole('button', { name: 'Storm' }).click();
  await expect(editor.field('Name')).toHaveValue('Storm');
  await expect(page.getByRole('timer')).not.toHaveText('0:00.00');
  await editor.button(/^Back to the answer/).click();
  await panel(page).getByRole('button', { name: 'Cannon' }).click();
  await expect(editor.field('Name')).toHaveValue('Cannon');
  await bars(page).first().click();
  await expect(editor.field('Name')).toHaveValue('Stroll');

  await editor.button('Close the answer').click();
  await expect(page.getByRole('group', { name: 'Pressure chart' })).toBeVisible();
});

test('the best plan is watched without an edit, and kept in one', async ({ editor, page }) => {
  await ask(editor);
  const otherPlan = page.getByText('against the best plan found, which is not what plays above');
  await expect(otherPlan).toBeVisible();
  await editor.button('Watch').click();
  await expect(otherPlan).toHaveCount(0);
  await expect(page.getByRole('list', { name: 'Steps of Best plan' }).getByRole('listitem').first()).toBeVisible();
  await expect(editor.button(/^Holds with/)).toBeVisible();
  await expect(editor.row(/^Best plan \(watching\) Holds with/)).toHaveAttribute('aria-current', 'true');
  await expect(editor.button(/^Undo/)).toBeDisabled();

  await editor.button('Keep as a plan').click();
  await expect(editor.row(/^Best plan Holds with/)).toBeVisible();
  await expect(editor.button('Kept as a plan')).toBeDisabled();
  await expect(status(page)).toHaveText(/^Margin/);
  await editor.press('Control+z');
  await expect(editor.button(/^Undo/)).toBeDisabled();
  await expect(editor.button('Keep as a plan')).toBeEnabled();
});

test('a newcomer’s first level is given towers and gold, and then has a plan to watch', async ({ editor, page }) => {
  await editor.newLevel();
  await editor.draw([1, 2], [8, 2], [8, 7]);
  await editor.button('Select tool').click();
  await editor.press('Escape');
  await editor.type('Lives', 5);
  await editor.button('How hard is it?').click();
  await expect(panel(page)).toContainText('The level has no tower types.');
  await expect(editor.button('Tune the waves')).toHaveCount(0);
  await expect(bars(page)).toHaveCount(0);
  await editor.button('Add ready-made towers').click();
  await expect(editor.field('Gold')).toHaveValue('200');
  await editor.button('Watch').click();
  await expect(editor.button(/^Holds with/)).toBeVisible();
});

test('an edit outdates the answer until it is undone or searched again', async ({ editor, page }) => {
  await ask(editor);
  const first = await status(page).textContent();
  await editor.type('Lives', 1);
  await expect(status(page)).toHaveText('Out of date');
  await expect(page.getByText('Each wave’s margin against the best plan found, out of date')).toBeVisible();
  await editor.press('Control+z');
  await expect(status(page)).toHaveText(first);
  await editor.press('Control+y');
  await editor.button('Search again').click();
  await expect(status(page)).toHaveText(/^Margin/);
  await expect(status(page)).not.toHaveText(first);
});

test('a search shows its best so far, which stopping keeps and another level drops', async ({ editor, page }) => {
  await editor.press('Shift+D');
  await expect(panel(page)).toContainText(/Best so far: margin [\d.]+×/);
  await editor.button('Stop').click();
  await expect(panel(page)).toContainText('Stopped early.');
  await expect(bars(page)).toHaveCount(10);

  await editor.button('Search again').click();
  await expect(panel(page).getByRole('progressbar')).toBeVisible();
  await editor.newLevel();
  await expect(panel(page)).toHaveCount(0);
  await editor.menu('Waves', 'How hard is it?');
  await expect(panel(page)).toContainText('No wave sends an enemy');
  await expect(bars(page)).toHaveCount(0);
});

for (const [name, more, says] of [
  ['an endless level', { waves: [wave('Flood', 1, { endless: true })] }, 'Flood has an endless group'],
  ['a level with no place to build', { markers: [{ kind: 'slot', x: 0, y: 9 }] }, 'There is no place to build'],
  [
    'a level past the limits',
    { waves: [wave('Horde', 1, { count: 30_000, interval: 0.01 })] },
    'past the limit of 20,000 enemies',
  ],
] as const) {
  test(`${name} gets a clear answer`, async ({ editor, page }) => {
    await ask(editor, more);
    await expect(panel(page)).toContainText(says);
  });
}

test('tuning to a ready-made curve shows before and after, and is one undo step', async ({ editor, page }) => {
  await ask(editor, { waves: [...FORD.waves, { name: 'Lull', groups: [] }] });
  await editor.button('Tune the waves').click();
  await expect(editor.button('Set health to match')).toBeDisabled();
  await editor.button('Steady').click();
  await editor.button('Set health to match').click();
  await expect(outcome(page)).toContainText(/1 of 4 waves did not come within 15%.*Lull: It sends no enemy/);
  await expect(outcome(page)).toContainText(/careless player’s wins .* \d+%.*holds for one plan/);
  await panel(page).getByText('What tuning changed').click();
  const cells = await panel(page).getByRole('row').nth(1).getByRole('cell').allTextContents();
  const [before, after] = cells[1].split('→').map(parseFloat);
  expect([before > 3, Math.abs(after / 1.5 - 1) <= 0.15]).toEqual([true, true]);
  await expect(editor.row(/^Tuned against/)).toBeVisible();
  const [factor] = await factorsOf(editor);
  expect(factor).toBeGreaterThan(1);
  expect(cells[0]).toBe(`+${Math.round((factor / 0.5 - 1) * 100)}%`);

  await editor.press('Control+z');
  await expect(outcome(page)).toHaveCount(0);
  await expect(status(page)).toHaveText(/^Margin/);
  expect(await factorsOf(editor)).toEqual([0.5, 4, 12, undefined]);
});

test('the curve is drawn with the pointer, and set with the keys', async ({ editor, page }) => {
  await ask(editor);
  await editor.press('Alt+3');
  const [first, last] = [await target(page, 'Stroll').boundingBox(), await target(page, 'Storm').boundingBox()];
  const one = await page.locator('.curve-plot .line-of-one').boundingBox();
  await page.mouse.move(first.x + first.width / 2, first.y + first.height / 2);
  await page.mouse.down();
  await page.mouse.move(last.x + last.width / 2, one.y + one.height);
  await page.mouse.up();
  await expect(target(page, 'Storm')).toHaveAttribute('aria-valuenow', '1');
  const valueOf = async (name: string) => Number(await target(page, name).getAttribute('aria-valuenow'));
  expect(await valueOf('March')).toBeGreaterThan(1);
  expect(await valueOf('March')).toBeLessThan(await valueOf('Stroll'));

  await editor.press('Delete', 'ArrowRight', 'Delete', 'ArrowRight', 'Shift+ArrowUp', 'ArrowDown');
  await expect(target(page, 'Stroll')).toHaveAttribute('aria-valuetext', /^No target/);
  await expect(target(page, 'Storm')).toHaveAttribute('aria-valuenow', '1.2');
  await editor.button('Set health to match').click();
  await expect(outcome(page)).toContainText('Every tuned wave is within 15% of its target.');
  expect((await factorsOf(editor)).slice(0, 2)).toEqual([0.5, 4]);
});

test('the keys lead to the answer and the curve, and keep their place there', async ({ editor, page }) => {
  await editor.open({ ...planFile([], FORD), name: 'Ford' });
  await editor.press('Shift+D');
  await expect(status(page)).toHaveText(/^Margin/);
  await expect(panel(page)).toBeFocused();
  await editor.press('Tab', 'Tab', 'Tab', 'Enter', 'Enter');
  await expect(editor.button('Kept as a plan')).toBeFocused();
  await expect(page.getByRole('navigation').getByRole('button', { name: /^Best plan/ })).toHaveCount(1);

  await editor.press('Alt+3');
  await expect(target(page, 'Stroll')).toBeFocused();
  // All in one task, so that no timeout can run between them.
  await page.evaluate(() => {
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowUp', 'Delete'])
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
  });
  await expect(target(page, 'Storm')).toBeFocused();
  await expect(target(page, 'March')).toHaveAttribute('aria-valuetext', /^\d/);
  await editor.press('Tab', 'Tab', 'Tab', 'Tab', 'Enter');
  await expect(outcome(page)).toBeVisible();
  await expect(editor.button('Set health to match')).toBeFocused();
});

test('a tuning that is stopped by key hands the focus back to its button', async ({ editor, page }) => {
  await editor.press('Alt+3');
  await editor.button('Steady').press('Enter');
  await editor.button('Stop').first().press('Enter');
  await editor.button('Set health to match').press('Enter');
  await expect(page.getByRole('group', { name: 'Tune the waves' }).getByRole('button', { name: 'Stop' })).toBeFocused();
  await editor.press('Enter');
  await expect(editor.button('Set health to match')).toBeFocused();
});

test('on a laptop’s screen every finding is in sight, and so is that an edit has outdated them', async ({
  editor,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await ask(editor);
  await expect(panel(page).getByRole('heading', { level: 3 }).last()).toBeInViewport();
  await panel(page).getByText('The spike is Storm').click();
  await expect(panel(page).getByRole('button', { name: 'Storm' })).toBeVisible();
  await editor.type('Gold', 500);
  await expect(editor.button('Search again')).toBeInViewport({ ratio: 1 });
});

test('every tab of the dock stays on a laptop’s screen', async ({ editor, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await editor.press('Shift+D', 'Alt+2');
  await expect(editor.button('Save as CSV')).toBeVisible();
  await expect(editor.button('Tune')).toBeInViewport({ ratio: 1 });
});

for (const colorScheme of ['dark', 'light'] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });
    test('axe finds nothing in the answer, the chart or the curve', { tag: '@axe' }, async ({ editor, page }) => {
      const check = async () => expect(await violations(page)).toEqual([]);
      await ask(editor);
      await editor.button('Watch').click();
      await expect(page.locator('[data-stale]')).toHaveCount(0);
      await check();
      await editor.press('Alt+3');
      await editor.button('Rising').click();
      await editor.button('Set health to match').click();
      await expect(outcome(page)).toBeVisible();
      await expect(page.locator('[data-stale]')).toHaveCount(0);
      await check();
      await editor.press('Alt+1');
      await editor.type('Lives', 1);
      await expect(page.locator('[data-stale]')).toHaveCount(0);
      await check();
    });
  });
}
