import { zipSync, unzipSync } from 'fflate';
import { dataUrl, picture } from './support/disk.ts';
import { EditorPage, example, expect, test } from './support/editor.ts';
import { failWrites } from './support/storage.ts';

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
  await page.keyboard.type('Never mind');
  await editor.press('Escape');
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

const cards = (editor: EditorPage) => editor.dialog.locator('.card-title strong');
const binned = (editor: EditorPage) => editor.dialog.locator('.binned > span');
const status = (editor: EditorPage) => editor.page.locator('.save-status');
const namesIn = ({ bytes }: { bytes: Buffer }) => Object.keys(unzipSync(bytes)).toSorted();

async function store(editor: EditorPage, ...names: string[]) {
  for (const name of names) {
    await editor.open({ name, background: { image: dataUrl(picture(90)) } });
    await expect(status(editor)).toHaveText('Saved in this browser');
  }
}

/** Opens Your levels, deletes these, and unfolds the bin. */
async function bin(editor: EditorPage, ...names: string[]) {
  await editor.button('Your levels').click();
  for (const name of names) {
    await editor.button(`Delete ${name}`).click();
    await expect(editor.dialog).toContainText(`Deleted ${name}.`);
  }
  await editor.dialog.getByText('Recently deleted').click();
}

async function secondTab({ page }: EditorPage) {
  const other = new EditorPage(await page.context().newPage());
  await other.visit();
  return other;
}

test('a double-click deletes one level, erases none, and answers no question', async ({ editor, page }) => {
  await store(editor, 'A', 'B', 'C', 'D');
  await editor.button('Your levels').click();
  // As slow a double-click as there can be: the list has moved before its second click.
  const secondClick = async () => {
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };
  await editor.button('Delete C').click();
  await expect(cards(editor)).toHaveText(['D', 'B', 'A']);
  await editor.button('Delete B').hover();
  await secondClick();
  await editor.button('Delete A').dblclick();
  await expect(cards(editor)).toHaveText(['D', 'B']);

  await editor.dialog.getByText('Recently deleted').click();
  await editor.button('Delete for good').first().dblclick();
  await expect(editor.dialog).toContainText('Delete C for good?');
  await editor.button('Yes, delete it').hover();
  await secondClick();
  await expect(editor.dialog).toContainText('Delete C for good?');
  await editor.button('Cancel').click();
  await editor.press('Enter', 'Enter');
  await expect(editor.dialog).not.toContainText('Delete C for good?');
  await expect(binned(editor)).toHaveText(['C', 'A']);

  await editor.button('Delete for good').first().click();
  await editor.button('Yes, delete it').dblclick();
  await expect(editor.dialog).toContainText('C is gone for good.');
  await expect(binned(editor)).toHaveText(['A']);
});

test('a double-click removes one of a list of rows', async ({ editor }) => {
  await editor.open({ name: 'Mine', properties: { first: 1, second: 2 } });
  await editor.button('Remove first').dblclick();
  expect((await editor.level()).properties).toEqual({ second: 2 });
});

test('Your levels follows another tab, and when stale does not erase what is in use again', async ({ editor }) => {
  await store(editor, 'A', 'B', 'C');
  await bin(editor, 'A', 'B');
  const other = await secondTab(editor);
  await bin(other);
  await other.button('Bring back').first().click();
  await expect(binned(editor)).toHaveText(['A']);

  await editor.button('Delete for good').click();
  await other.page.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => {}));
  await other.button('Bring back').click();
  await other.button('Open A').click();
  await editor.button('Yes, delete it').click();
  await expect(editor.dialog).toContainText('A was brought back in another tab, so it was not deleted.');
  await expect(cards(editor)).toHaveText(['C', 'B', 'A']);
});

test('a tab says when its level is deleted in another, and can keep it whole', async ({ editor, page }) => {
  await store(editor, 'A');
  const other = await secondTab(editor);
  await bin(other, 'A');
  await expect(status(editor)).toHaveText('Deleted in another tab');
  await other.button('Delete for good').click();
  await other.button('Yes, delete it').click();
  await expect(other.dialog).toContainText('A is gone for good.');
  await expect(page.getByRole('alert')).toContainText('A was deleted in another tab.');

  await editor.button('Keep it').click();
  await expect(status(editor)).toHaveText('Saved in this browser');
  await other.button('Open A').click();
  await expect(other.page).toHaveTitle(/^A ·/);
  expect((await other.level()).background.image).toBe(dataUrl(picture(90)));
});

test('when the site’s data is cleared, the open level is stored again whole', async ({ editor, page, context }) => {
  await store(editor, 'A');
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes: 'all' });
  await expect(page.getByText('A was gone from this browser’s storage, and is saved again.')).toBeVisible();
  const other = await secondTab(editor);
  await expect(other.page).toHaveTitle(/^A ·/);
  expect((await other.level()).background.image).toBe(dataUrl(picture(90)));
});

test('Download all holds the levels that could not be stored, with or without the rest', async ({ editor, page }) => {
  await store(editor, 'Stored');
  await failWrites(page);
  await editor.open({ name: 'Closed' });
  await expect(status(editor)).toHaveText('Not saved');
  await editor.button('New level').click();
  await editor.button('Download it and go on').click();
  await editor.type('Lives', 7);
  await editor.button('Your levels').click();
  await expect(editor.dialog).toContainText('Not saved in this browser: Closed, Untitled level.');
  const downloadAll = () => editor.downloadBy(() => editor.button('Download all').click());
  expect(namesIn(await downloadAll())).toEqual(['closed.json', 'stored.json', 'untitled-level.json']);

  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Broken', 'UnknownError');
    };
  });
  expect(namesIn(await downloadAll())).toEqual(['closed.json', 'untitled-level.json']);
  await expect(editor.dialog).toContainText('Downloaded 2 levels. This browser’s storage is failing.');
});

test('a zip brought back into its own library adds nothing, imported and edited levels included', async ({
  editor,
  page,
}) => {
  await editor.drop({ 'road.csv': 'x,y\n0,1\n5,1\n5,6' });
  await editor.button('Import').click();
  await expect(page).toHaveTitle(/^road/i);
  await editor.newLevel();
  await editor.draw([1, 1], [6, 1]);
  await editor.drop({ 'art.png': picture(90) });
  await expect(editor.button('Remove the background')).toBeVisible();
  await editor.button('Your levels').click();
  const zip = await editor.downloadBy(() => editor.button('Download all').click());
  await editor.drop({ [zip.name]: zip.bytes });
  await expect(editor.dialog).toContainText('Added 0 levels. 2 were here already.');

  await editor.drop({ 'road.json': unzipSync(zip.bytes)['road.json'] });
  await expect(page).toHaveTitle(/^road/i);
  await editor.button('Your levels').click();
  await expect(cards(editor)).toHaveCount(2);
});

test('each zip that is added shows in the open list', async ({ editor }) => {
  for (const [i, name] of ['patrol.json', 'first-path.json'].entries()) {
    await editor.drop({ 'one.zip': zipSync({ [name]: Buffer.from(example(name)) }) });
    await expect(cards(editor)).toHaveCount(i + 1);
  }
});

test('what goes wrong while a dialog is open is said inside that dialog', async ({ editor, page }) => {
  const notice = editor.dialog.getByRole('alert');
  const zip = zipSync({ 'patrol.json': Buffer.from(example('patrol.json')) });
  await editor.button('Your levels').click();
  await editor.drop({ 'backup.zip': zip.slice(0, -1) });
  await expect(notice).toContainText('backup.zip could not be opened. The zip is cut short.');
  await expect(notice).toBeInViewport();
  await editor.button('Dismiss').click();
  await expect(notice).toHaveCount(0);
  await editor.press('Escape');

  await failWrites(page);
  await editor.button('Export').click();
  for (const name of ['Routes', 'Y up']) await editor.dialog.getByRole('radio', { name, exact: true }).check();
  await expect(notice).toContainText('storage is full. Lantern Pass is not saved.');
  await editor.drop({ 'backup.zip': zip });
  await expect(editor.dialog).toContainText('patrol.json was not added. This browser’s storage is full.');

  await editor.drop({ 'notes.docx': zipSync({ '[Content_Types].xml': Buffer.from('<Types/>') }) });
  await expect(editor.dialog).toContainText('notes.docx could not be opened');
});

test('Ctrl+S downloads a level that came from no file, with what was being typed', async ({ editor }) => {
  await editor.field('Lives').fill('3');
  const file = await editor.downloadBy(() => editor.press('Control+s'));
  expect(JSON.parse(file.bytes.toString()).lives).toBe(3);
});
