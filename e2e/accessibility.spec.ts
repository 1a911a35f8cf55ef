import type { Page } from '@playwright/test';
import { violations } from './support/axe.ts';
import { example, expect, test } from './support/editor.ts';
import type { EditorPage } from './support/editor.ts';

type Step = (editor: EditorPage, page: Page) => Promise<unknown>;

const viaPalette =
  (name: string): Step =>
  async (editor) => {
    await editor.press('Control+k');
    await editor.dialog.getByRole('combobox').fill(name);
    await editor.press('Enter');
  };
const unfold: Step = async (editor) => {
  for (const summary of (await editor.inspector.locator('.inspector details:not([open]) > summary').all()).toReversed())
    await summary.click();
};
const inTurn =
  (...steps: Step[]): Step =>
  async (editor, page) => {
    for (const step of steps) await step(editor, page);
  };
const patrol = JSON.parse(example('patrol.json'));
const faulty = {
  ...patrol,
  name: 'Faulty',
  properties: { music: 'march', stars: 3, night: true },
  enemies: [{ ...patrol.enemies[0], speed: 0 }],
  waves: [...patrol.waves, { groups: [{}] }],
};

/** Each screen is reached from the one before, and shows this text. */
const TOURS: Record<string, [screen: string, shows: string, step: Step][]> = {
  panels: [
    ['level', 'Tick rate', unfold],
    ['fork', 'Ways out', inTurn((editor) => editor.click([7, 6]), unfold)],
    ['path', 'Smooth', (editor) => editor.row('Lakeside').click()],
    ['link', 'From Lakeside', (editor) => editor.click([14, 8])],
    ['enemy', 'Lives cost', (editor) => editor.row(/^Brute/).click()],
    [
      'groups',
      'Arrive together',
      async (_, page) => {
        await page.locator('.clip').nth(0).click();
        await page
          .locator('.clip')
          .nth(1)
          .click({ modifiers: ['Shift'] });
      },
    ],
    [
      'wave and table',
      'Total health',
      inTurn(
        (editor) => editor.row(/^Scouts/).click(),
        (editor) => editor.button('Table').click(),
      ),
    ],
    ['tower', 'Walking time covered', (editor) => editor.click([3, 4])],
    [
      'tower type',
      'shots/s',
      inTurn(
        (editor) => editor.row(/^Cannon/).click(),
        (editor) => editor.press('t'),
      ),
    ],
    [
      'slot and marker tool',
      'Kind',
      inTurn(
        (editor) => editor.press('v'),
        (editor) => editor.click([16, 9]),
        (editor) => editor.press('d'),
      ),
    ],
    ['tiles', 'Walkable', (editor) => editor.press('b')],
    [
      'empty level',
      'None yet',
      inTurn(
        (editor) => editor.button('Timeline').click(),
        (editor) => editor.newLevel(),
      ),
    ],
    ['problems', 'Problems (', (editor) => editor.open(faulty)],
  ],
  dialogs: [
    ['empty library', 'Nothing here yet', (editor) => editor.button('Your levels').click()],
    ['menu', 'Add tower type', (_, page) => page.getByRole('menuitem', { name: 'Waves' }).click()],
    [
      'context menu',
      'Duplicate',
      async (editor, page) => page.mouse.click(...(await editor.screen([7, 6])), { button: 'right' }),
    ],
    ['palette', 'Find a command', (editor) => editor.press('Control+k')],
    ['shortcuts', 'Keyboard shortcuts', (editor) => editor.press('?')],
    [
      'export',
      'Y down',
      inTurn(
        (editor) => editor.press('Control+e'),
        (_, page) => page.getByRole('radio', { name: 'Routes' }).check(),
      ),
    ],
    [
      'picture',
      'Ground only',
      inTurn(
        (editor) => editor.press('Control+e'),
        (_, page) => page.getByRole('radio', { name: 'Picture' }).check(),
      ),
    ],
    [
      'starter kit',
      'extends Node2D',
      inTurn(
        (editor) => editor.press('Control+e'),
        (_, page) => page.getByRole('radio', { name: 'Godot', exact: true }).check(),
      ),
    ],
    ['resize', 'Anchor', viaPalette('Resize')],
    ['repeat', 'New waves', inTurn((editor) => editor.press('w'), viaPalette('Repeat'))],
    ['library', 'Open now', (editor) => editor.button('Your levels').click()],
    ['history', 'As it is now', viaPalette('Earlier versions')],
    ['import', 'Points are in', (editor) => editor.drop({ 'road.csv': 'x,y\n0,1\n5,1\n5,6\n9,6' })],
    [
      'refusal',
      'could not be opened',
      (editor) => editor.drop({ 'broken.json': '{ "format": "marchline", "version": 1, "grid": 3 }' }),
    ],
  ],
};

for (const colorScheme of ['dark', 'light'] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });

    for (const [name, tour] of Object.entries(TOURS)) {
      test(`the ${name} have no axe violation`, { tag: '@axe' }, async ({ editor, page }) => {
        test.slow();
        for (const [screen, shows, step] of tour) {
          await step(editor, page);
          await expect(page.getByText(shows).filter({ visible: true }).first(), screen).toBeVisible();
          await expect(page.locator('[data-stale]')).toHaveCount(0);
          expect.soft(await violations(page), screen).toEqual([]);
          if (name !== 'dialogs') continue;
          await editor.press('Escape');
          await expect(page.locator('[role=dialog], [role=menu]')).toHaveCount(0);
        }
      });
    }
  });
}

test('a beginner’s first job works by keyboard alone, and focus always shows', async ({ editor, page }) => {
  const tabTo = async (name: string) => {
    for (let tabs = 0; !(await editor.button(name).evaluate((button) => button === document.activeElement)); tabs++) {
      expect(tabs).toBeLessThan(60);
      await editor.press('Tab');
      const shows = await page.evaluate(() => {
        const focused = document.activeElement!;
        const ringed = (style: CSSStyleDeclaration) =>
          style.outlineStyle !== 'none' || style.borderTopWidth === '2px' || style.boxShadow.includes('2px inset');
        return (
          focused === document.body ||
          [
            getComputedStyle(focused),
            getComputedStyle(focused, '::after'),
            getComputedStyle(focused.parentElement!),
          ].some(ringed) ||
          focused.outerHTML
        );
      });
      expect(shows).toBe(true);
    }
  };
  await tabTo('New level');
  await editor.press('Enter');
  await expect(editor.map).toBeFocused();
  await editor.press('ArrowRight', 'Enter', 'Shift+ArrowRight', 'Enter', 'Shift+ArrowUp', 'Enter', 'Enter');
  // Reduced motion is asked for, so nothing moves until Space is pressed.
  await expect(page.getByRole('timer')).toHaveText('0:00.00');
  await editor.press('Space');
  await expect.poll(() => editor.enemyCentre()).not.toBeNull();
  await editor.press('Space');

  await tabTo('Export');
  await editor.press('Enter');
  await expect(editor.dialog).toBeFocused();
  await editor.press('Tab', 'Tab', 'Tab', 'ArrowRight');
  await tabTo('Download');
  const { bytes } = await editor.downloadBy(() => editor.press('Enter'));
  expect(bytes.toString().match(/x="\d+" y="\d+"/g)).toEqual(['x="0" y="6"', 'x="5" y="6"', 'x="5" y="1"']);
});
