import type { Page } from '@playwright/test';
import { EditorPage, example, expect, test } from './support/editor.ts';

test('levels are kept when another opens, renamed, duplicated, deleted with undo, zipped and brought back', async ({
  editor,
  page,
  browser,
  baseURL,
}) => {
  await editor.newLevel();
  await editor.draw([1, 1], [6, 1]);
  await editor.openExample('Patrol');
  await editor.button('Your levels').click();
  const names = editor.dialog.locator('.card strong');
  await expect(names).toHaveText(['Untitled level']);
  await expect(editor.dialog.locator('.thumbnail canvas')).toBeVisible();

  await editor.button('Rename Untitled level').click();
  await page.keyboard.type('<b>Keep</b>\n');
  await editor.button('Duplicate <b>Keep</b>').click();
  await editor.button('Delete <b>Keep</b> 2').click();
  await expect(names).toHaveText(['<b>Keep</b>']);
  await editor.dialog.getByRole('button', { name: 'Undo' }).click();
  await expect(names).toHaveCount(2);
  const zip = await editor.downloadBy(() => editor.button('Download all').click());

  const elsewhere = new EditorPage(await browser.newPage({ baseURL }));
  await elsewhere.visit();
  await elsewhere.drop({ [zip.name]: zip.bytes });
  await expect(elsewhere.dialog).toContainText('Added 2 levels.');
  await elsewhere.button('Open <b>Keep</b> 2').click();
  await expect(elsewhere.page).toHaveTitle(/^<b>Keep/);
  expect(await elsewhere.points()).toEqual([
    [
      [1, 1],
      [6, 1],
    ],
  ]);
  await elsewhere.page.close();
});

/** Writes or reads a real file in the browser's private file system, which the stand-in picker hands out. */
function onDisk(page: Page, text?: string) {
  return page.evaluate(async (written) => {
    const handle = await (await navigator.storage.getDirectory()).getFileHandle('mine.xml', { create: true });
    Object.assign(window, { showOpenFilePicker: async () => [handle] });
    if (written) await new Blob([written]).stream().pipeTo(await handle.createWritable());
    return (await handle.getFile()).text();
  }, text);
}

test('Ctrl+S writes to the file it came from, asks if that changed, and autosave never does', async ({
  editor,
  page,
}) => {
  const original = example('winding-road.xml');
  await onDisk(page, original);
  await editor.press('Control+o');
  await expect(page.locator('.save-status')).toHaveText('Saved in this browser · mine.xml is up to date');
  await editor.type('Lives', 7);
  await expect(page.locator('.save-status')).toHaveText('Saved in this browser · mine.xml is out of date');
  expect(await onDisk(page)).toBe(original);

  await editor.press('Control+s');
  await expect(page.locator('.save-status')).toContainText('up to date');
  expect(await onDisk(page)).toContain('lives="7"');

  await onDisk(page, original);
  await editor.press('Control+s');
  await expect(editor.dialog).toContainText('mine.xml has changed on disk');
  expect(await onDisk(page)).toBe(original);
  await editor.button('Save over it').click();
  await expect.poll(() => onDisk(page)).toContain('lives="7"');
});

test('Ctrl+S downloads a level that came from no file, with what was being typed', async ({ editor }) => {
  await editor.field('Lives').fill('3');
  const file = await editor.downloadBy(() => editor.press('Control+s'));
  expect(JSON.parse(file.bytes.toString()).lives).toBe(3);
});
