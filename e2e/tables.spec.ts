import type { Page } from '@playwright/test';
import { violations } from './support/axe.ts';
import { chooseInPicker, DiskFile } from './support/disk.ts';
import { expect, test } from './support/editor.ts';

test.use({ startsBlank: true });

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** Rows and columns count from 1, and 0 is the header. */
function sheetOn(page: Page) {
  const grid = page.getByRole('grid');
  const cell = (row: number, column: number) =>
    grid.locator(`[aria-rowindex="${row + 1}"] > [aria-colindex="${column + 1}"]`);
  return {
    grid,
    cell,
    column: (column: number) => grid.locator(`[role=gridcell][aria-colindex="${column + 1}"]`),
    async paste(text: string) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press('Control+v');
    },
    async copy(keys = 'Control+c') {
      await page.keyboard.press(keys);
      return page.evaluate(() => navigator.clipboard.readText());
    },
    async dragTo(row: number, column: number) {
      await page.mouse.down();
      await cell(row, column).hover();
      await page.mouse.up();
    },
  };
}

test('a roster and its waves are pasted, typed and filled, and copied out again', async ({ editor, page }) => {
  const { grid, cell, column, ...sheet } = sheetOn(page);
  await editor.draw([1, 1], [9, 1]);
  await page.getByRole('heading', { name: 'Enemies' }).hover();
  await editor.button('Sheet of enemies').click();
  await expect(grid).toBeFocused();
  await sheet.paste('Grunt\tgrunt\t2\t100\r\nBat\tbat\t3,5\t40\r\n=Ogre\togre\t1\t400\r\n');
  await expect(column(3)).toHaveText(['2', '3.5', '1', '']);

  // Letters that pick tools or add waves on the map are only text here.
  await cell(2, 1).click();
  await editor.press(...'Wasp'.split(''), 'Tab', 'Tab', '4', 'Enter');
  await expect(editor.field('Name')).toHaveValue('=Ogre');
  await editor.press('Tab', 'Tab', 'Tab', 'x', 'Enter');
  await expect(page.getByRole('alert').filter({ hasText: 'Row 3, Health: It must be a number' })).toBeVisible();
  await editor.press('Escape', 'Control+z');
  await expect(column(3)).toHaveText(['2', '3.5', '1', '']);
  await editor.press('Control+y');
  await cell(2, 1).hover();
  await sheet.dragTo(3, 3);
  expect(await sheet.copy()).toBe(`Wasp\tbat\t4\n"'=Ogre"\togre\t1\n`);

  await editor.button('Add column').click();
  await page.keyboard.type('fly\n');
  await expect(grid).toBeFocused();
  await editor.press('Space');

  await page.getByRole('tab', { name: 'Waves' }).click();
  await sheet.paste('1\tgrunt\t4\n2\tWasp\t6');
  await grid.locator('.fill-handle').hover();
  await sheet.dragTo(3, 3);
  await expect(column(3)).toHaveText(['4', '6', '8', '']);
  await cell(3, 2).dblclick();
  await page.getByRole('listbox').getByRole('option', { name: 'Ogre' }).click();
  await cell(1, 4).click();
  await page.keyboard.type('0.5');
  await cell(0, 4).click();
  await editor.press('Control+d');
  await cell(1, 0).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Duplicate rows' }).click();
  await expect(grid).toBeFocused();
  await cell(2, 3).click();
  expect(await sheet.copy('Control+x')).toBe('4');

  const csv = await editor.downloadBy(() => editor.button('Download CSV').click());
  expect([csv.name, csv.bytes.toString().split('\r\n')[3]]).toEqual([
    'untitled-level-waves.csv',
    expect.stringMatching(/^3,,bat,6,0.5,/),
  ]);

  const { enemies, waves } = await editor.level();
  expect(enemies[1]).toMatchObject({ id: 'bat', name: 'Wasp', speed: 4, flying: true });
  expect(waves.map(({ groups: [{ enemy, count = 1, interval }] }) => `${count} ${enemy} ${interval}`)).toEqual([
    '4 grunt 0.5',
    '1 grunt 0.5',
    '6 bat 0.5',
    '8 ogre 0.5',
  ]);
});

test('5,000 rows keep their header in sight, and only a screenful in the page', async ({ editor, page }) => {
  const { grid, cell, ...sheet } = sheetOn(page);
  await editor.menu('Waves', 'Edit as a sheet', 'Sheet of waves');
  await expect(grid).toBeFocused();
  await sheet.paste(
    Array.from({ length: 5000 }, (_, i) => `${Math.floor(i / 50) + 1}\tGrunt\t${(i % 9) + 1}`).join('\n'),
  );
  await expect(grid).toHaveAttribute('aria-rowcount', '5002');
  await editor.button('Fill the window').click();
  await editor.press('Control+End');
  for (const row of [0, 5000]) await expect(cell(row, 1)).toBeInViewport({ ratio: 1 });
  expect(await grid.getByRole('row').count()).toBeLessThan(50);
  await editor.press('Control+Delete');
  await expect(page.getByText('Deleted 1 group.').filter({ visible: true })).toBeInViewport();
  await editor.press('Escape', 'Tab');
  await expect(page.getByRole('tab', { name: 'Waves' })).toBeFocused();
});

for (const colorScheme of ['dark', 'light'] as const)
  test(`the sheets pass axe in the ${colorScheme} theme`, { tag: '@axe' }, async ({ editor, page }) => {
    const { grid } = sheetOn(page);
    await page.emulateMedia({ colorScheme });
    await editor.visit();
    const expectNoViolations = async () => expect(await violations(page, '.dock', '#popups')).toEqual([]);
    await editor.press('Alt+4');
    await expect(grid).toBeFocused();
    await editor.press('ArrowRight', 'F2');
    await expect(page.getByRole('listbox', { name: 'Enemy' })).toBeVisible();
    await expectNoViolations();
    await editor.press('x', 'Enter', 'Control+a');
    await editor.button('Add column').click();
    await expectNoViolations();
  });

test('cells with headers and whole files go through the import, and the sheet shows the result', async ({
  editor,
  page,
}) => {
  const { grid, column, ...sheet } = sheetOn(page);
  const confirm = () => editor.dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await editor.press('Alt+5');
  await expect(grid).toBeFocused();
  await sheet.paste('HP\tName\tTier\r\n80\tGrunt\t1\r\n30\tImp\t2\r\n');
  await confirm();
  await expect(column(4)).toHaveText(['80', '30', '']);
  await expect(grid.getByRole('columnheader').last()).toHaveText(/tier/i);
  await expect(grid).toBeFocused();

  await page.getByRole('tab', { name: 'Waves' }).click();
  await chooseInPicker(page, new DiskFile('waves.csv', 'Wave,Grunt,Imp\n1,5,\n2,6,3\n'));
  await editor.button('Import…').click();
  await confirm();
  await expect(column(2)).toHaveText(['Grunt', 'Grunt', 'Imp', '']);
});
