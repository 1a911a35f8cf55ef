import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { serveFolder } from '../src/cli/staticServer.ts';
import { test as base, EditorPage, expect } from './support/editor.ts';

const UPDATE = 'A new version of Marchline is ready.';

/** A copy of the built site under a sub-path, on a server that a test may stop. */
const test = base.extend<{ site: { url: string; files: string[]; stop: () => void; publishUpdate: () => void } }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, provide, info) => {
    const folder = info.outputPath('host/tools/editor');
    cpSync('dist/site', folder, { recursive: true });
    const server = await serveFolder(info.outputPath('host'), 0);
    const stop = () => server.close().closeAllConnections();
    const change = (file: string, from: string | RegExp, to: string) => {
      const text = readFileSync(join(folder, file), 'utf8').replace(from, to);
      writeFileSync(join(folder, file), text);
      return createHash('md5').update(text).digest('hex');
    };
    await provide({
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/tools/editor/`,
      files: readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
        statSync(join(folder, file)).isFile(),
      ),
      stop,
      publishUpdate: () => {
        const revision = change('index.html', '<html', '<html data-version="next"');
        change('sw.js', /(?<=index\.html["`],\s*"?revision"?:\s*["`])\w+/, revision);
      },
    });
    stop();
  },
});

async function visit(page: Page, url: string) {
  await page.goto(url);
  await expect(page).toHaveTitle(/ · Marchline/);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** A freshly launched Chromium holds `update()` back for a minute. Registering with another option makes the same check at once. */
async function lookForUpdate(page: Page) {
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('./sw.js', { updateViaCache: 'none' });
  });
}

test.describe('with service workers', () => {
  test.use({ serviceWorkers: 'allow' });
  test.slow();

  test('after one visit the whole site works with no network', async ({ page, site }) => {
    await visit(page, site.url);
    await expect(page.getByText(UPDATE)).toHaveCount(0);
    site.stop();

    await visit(page, `${site.url}?from=bookmark`);
    const editor = new EditorPage(page);
    await editor.openExample('Two ways round');
    expect((await editor.level()).paths).toHaveLength(2);
    for (const file of site.files.filter((name) => name !== 'sw.js')) {
      expect(await page.evaluate(async (url) => (await fetch(url)).status, file), file).toBe(200);
    }
  });

  test('an update asks first, and reloads only the tab that agreed', async ({ page, context, site }) => {
    const other = await context.newPage();
    // Together, as a later visit would queue an update check that a fresh Chromium holds back for a minute.
    await Promise.all([visit(other, site.url), visit(page, site.url)]);
    site.publishUpdate();
    await lookForUpdate(page);

    for (const tab of [page, other]) {
      await expect(tab.getByText(UPDATE)).toBeVisible();
      await expect(tab.locator('html')).not.toHaveAttribute('data-version');
    }
    await page.getByRole('button', { name: 'Reload', exact: true }).click();
    await expect(page.locator('html')).toHaveAttribute('data-version', 'next');
    await expect(page).toHaveTitle(/ · Marchline/);
    await expect(page.getByText(UPDATE)).toHaveCount(0);

    await expect(other.locator('html')).not.toHaveAttribute('data-version');
    await other.getByRole('button', { name: 'Reload', exact: true }).click();
    await expect(other.locator('html')).toHaveAttribute('data-version', 'next');
  });

  test('an update that is put off is offered again on the next visit', async ({ page, site }) => {
    await visit(page, site.url);
    site.publishUpdate();
    await lookForUpdate(page);
    await page.getByRole('button', { name: 'Later', exact: true }).click();
    await expect(page.getByText(UPDATE)).toHaveCount(0);

    await page.reload();
    await expect(page.getByText(UPDATE)).toBeVisible();
    await expect(page.locator('html')).not.toHaveAttribute('data-version');
  });
});

test('the editor starts in a browser without service workers', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
  await new EditorPage(page).visit();
});

test('the editor keeps to its content security policy, which stops inline scripts', async ({ page, consoleErrors }) => {
  const violations: string[] = [];
  await page.exposeFunction('violated', (what: string) => violations.push(what));
  await page.addInitScript(`addEventListener('securitypolicyviolation', (event) => violated(event.blockedURI))`);
  const response = await page.goto('./');
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toContain("default-src 'none'; script-src 'self';");
  expect(response!.headers()['content-security-policy']).toBe(policy);

  const editor = new EditorPage(page);
  await expect(page).toHaveTitle(/^Lantern Pass/);
  await editor.openExample('Two ways round');
  await editor.exportText('XML');
  await editor.press('ControlOrMeta+k');
  await expect(editor.dialog).toBeVisible();
  expect(violations).toEqual([]);

  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
  });
  // Once for the header and once for the page's own policy.
  await expect.poll(() => violations).toEqual(['inline', 'inline']);
  await expect(page).toHaveTitle(/^Two ways round/);
  expect(consoleErrors.splice(0)).toEqual(Array(2).fill(expect.stringContaining('Content Security Policy')));
});
