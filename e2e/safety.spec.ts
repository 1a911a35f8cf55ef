import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { EditorPage, example, expect, test } from './support/editor.ts';
import { failWrites } from './support/storage.ts';

const status = (page: Page) => page.locator('.save-status');
const ROAD = [
  [1, 1],
  [6, 1],
] as const;

async function drawSaved(editor: EditorPage) {
  await editor.newLevel();
  await editor.draw(...ROAD);
  await expect(status(editor.page)).toHaveText('Saved in this browser');
}

/** Reads a store, or rewrites its first record, behind the editor's back. */
function inStore(page: Page, store: string, patch?: object) {
  return page.evaluate(
    ([name, changes]) =>
      new Promise<Record<string, unknown>[]>((resolve) => {
        const opening = indexedDB.open('marchline');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(name, 'readwrite');
          const all = transaction.objectStore(name).getAll();
          all.onsuccess = () => changes && transaction.objectStore(name).put(Object.assign(all.result[0], changes));
          transaction.oncomplete = () => resolve(all.result);
          opening.result.close();
        };
      }),
    [store, patch] as const,
  );
}

test('an edit is there after an immediate reload, and after an immediate close', async ({ editor, page, context }) => {
  await editor.newLevel();
  await editor.click(...ROAD);
  await page.reload();
  expect(await editor.points()).toEqual([ROAD]);

  await editor.click([6, 1]);
  await editor.field('Y').fill('4');
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  const next = new EditorPage(await context.newPage());
  await next.visit();
  expect(await next.points()).toEqual([
    [
      [1, 1],
      [6, 4],
    ],
  ]);
});

test('a killed browser has what was edited a second before', async ({ playwright, launchOptions, baseURL }) => {
  const profile = mkdtempSync(join(tmpdir(), 'marchline-'));
  const launch = () =>
    playwright.chromium.launchPersistentContext(profile, { ...launchOptions, baseURL, serviceWorkers: 'block' });
  const doomed = await launch();
  const editor = new EditorPage(doomed.pages()[0]);
  await editor.page.clock.install();
  await editor.visit();
  await editor.newLevel();
  // With the clock stopped, only what happens within the next 900 ms of it can count.
  await editor.page.clock.pauseAt(Date.now() + 60_000);
  await editor.click(...ROAD);
  await editor.page.clock.runFor(900);
  await expect(status(editor.page)).toHaveText('Saved in this browser');
  const { processInfo } = await (await doomed.browser()!.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const closed = doomed.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
  await closed;

  const revived = await launch();
  const next = new EditorPage(revived.pages()[0]);
  await next.visit();
  await expect(next.page).toHaveTitle(/^Untitled level/);
  expect(await next.points()).toEqual([ROAD]);
  await revived.close();
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
});

test('with storage full, editing goes on under a banner, nothing claims to be saved, and a retry saves', async ({
  editor,
  page,
}) => {
  await drawSaved(editor);
  const free = await failWrites(page);
  await editor.draw([1, 5], [6, 5]);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(status(page)).toHaveText('Not saved');
  const file = await editor.downloadBy(() => editor.button('Download').click());
  expect(JSON.parse(file.bytes.toString()).paths).toHaveLength(2);
  await editor.menu('Examples', 'Patrol');
  await expect(editor.dialog).toContainText('This level is not saved');
  await editor.button('Cancel').click();

  await free();
  await expect(status(page)).toHaveText('Saved in this browser', { timeout: 20_000 });
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('with storage blocked the editor still works, and says so', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  const editor = new EditorPage(page);
  await editor.visit();
  await expect(page.getByRole('alert')).toContainText('blocks storage');
  await editor.newLevel();
  await editor.draw(...ROAD);
  await expect(status(page)).toHaveText('Not saved');
  expect(await editor.points()).toEqual([ROAD]);
});

test('a corrupt level is set aside untouched, and its last good snapshot offered', async ({ editor, page }) => {
  await drawSaved(editor);
  const damaged = await inStore(page, 'levels', { text: '{"format": "marchl' });
  await page.reload();
  await editor.button('Restore the snapshot').click();
  await expect(page).toHaveTitle(/^Untitled level/);
  expect(await editor.points()).toEqual([ROAD]);
  expect(await inStore(page, 'setAside')).toEqual(damaged);
});

test('a damaged level is deleted only after a question', async ({ editor, page }) => {
  await drawSaved(editor);
  await inStore(page, 'levels', { text: '{"format": "marchl' });
  await page.reload();
  await editor.button('Cancel').click();
  await editor.button('Your levels').click();
  await editor.button('Delete Untitled level').dblclick();
  await expect(editor.dialog).toContainText('Delete Untitled level for good?');
  expect(await inStore(page, 'setAside')).toHaveLength(1);
  await editor.button('Yes, delete it').click();
  await expect(editor.dialog).toContainText('Nothing here yet.');
});

test('two tabs on one level follow each other, and keep both versions when they collide', async ({
  editor,
  page,
  context,
}) => {
  await drawSaved(editor);
  const other = new EditorPage(await context.newPage());
  await other.visit();
  await other.draw([1, 3], [6, 3]);
  await expect(page.getByText('Updated with changes from another tab.')).toBeVisible();
  await expect.poll(() => editor.points()).toHaveLength(2);

  // A tab that misses the news, as a frozen one does, finds out when it writes.
  await other.page.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => {}));
  await other.draw([1, 5], [6, 5]);
  await expect(status(other.page)).toHaveText('Saved in this browser');
  await editor.press('w');
  await expect(editor.dialog).toContainText('Both versions are kept');
  await expect(status(page)).toHaveText('Saved in this browser');
  const stored = (await inStore(page, 'levels')).map(({ text }) => JSON.parse(String(text)));
  expect(stored.map(({ name, paths, waves }) => `${name} ${paths.length} ${waves.length}`).toSorted()).toEqual([
    'Untitled level (copy) 2 2',
    'Untitled level 3 1',
  ]);
});

test('yesterday’s snapshot can be restored', async ({ editor, page }) => {
  await page.clock.setFixedTime(new Date(2030, 4, 6, 15));
  await drawSaved(editor);
  await editor.press('Control+a', 'Delete');
  await page.clock.setFixedTime(new Date(2030, 4, 7, 9));
  await editor.press('w');
  await page.reload();
  await editor.menu('File', 'Earlier versions…');
  await editor.dialog
    .getByRole('listitem')
    .filter({ hasText: /May 6, 2030.*2 waypoints/ })
    .first()
    .getByRole('button')
    .click();
  await expect(editor.dialog).toHaveCount(0);
  expect(await editor.points()).toEqual([ROAD]);
});

test('when the UI throws, the level is offered as a download', async ({ editor, page, consoleErrors }) => {
  await drawSaved(editor);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.stroke = () => {
      throw new Error('Broken on purpose');
    };
  });
  await editor.hover([9, 9]);
  const file = await editor.downloadBy(() => editor.button('Download the level').click());
  expect(JSON.parse(file.bytes.toString()).paths[0].waypoints).toHaveLength(2);
  expect(consoleErrors.splice(0).join()).toContain('Broken on purpose');
});

test('a file, a level and a store from a newer version are refused and left untouched', async ({ editor, page }) => {
  await drawSaved(editor);
  await editor.drop({ 'next.json': example('patrol.json').replace('"version": 1', '"version": 3') });
  await expect(editor.dialog).toContainText('newer');

  const newer = await inStore(page, 'levels', { text: '{"format":"marchline","version":3}' });
  await page.reload();
  await expect(editor.dialog).toContainText('newer version');
  expect(await inStore(page, 'levels')).toEqual(newer);

  await page.evaluate(() => new Promise((resolve) => (indexedDB.open('marchline', 99).onsuccess = resolve)));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('newer version');
  await editor.press('w');
  await expect(status(page)).toHaveText('Not saved');
  expect(await inStore(page, 'levels')).toEqual(newer);
});
