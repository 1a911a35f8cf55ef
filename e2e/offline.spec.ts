import { cpSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { serveFolder } from '../src/cli/staticServer.ts';
import { test as base, EditorPage, example, expect } from './support/editor.ts';

const UPDATE = 'A new version of Marchline is ready.';

type Site = { url: string; files: string[]; stop: () => void; publishUpdate: (built: string) => void };

const test = base.extend<{ site: Site }, { nextVersion: string }>({
  /** A copy of the built site under a sub-path, on a server that a test may stop. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, provide, info) => {
    const folder = info.outputPath('host/tools/editor');
    cpSync('dist/site', folder, { recursive: true });
    const server = await serveFolder(info.outputPath('host'), 0);
    const stop = () => server.close().closeAllConnections();
    await provide({
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/tools/editor/`,
      files: readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
        statSync(join(folder, file)).isFile(),
      ),
      stop,
      publishUpdate: (built) => {
        rmSync(folder, { recursive: true });
        cpSync(built, folder, { recursive: true });
      },
    });
    stop();
  },
  /** The folder of a second build. It is not minified, so every script has another name. */
  nextVersion: [
    // oxlint-disable-next-line no-empty-pattern -- As above.
    async ({}, provide, { project, workerIndex }) => {
      const outDir = join(project.outputDir, `next-version-${workerIndex}`);
      const mark = { name: 'mark', transformIndexHtml: (html) => html.replace('<html', '<html data-version="next"') };
      await build({
        configFile: 'vite.config.ts',
        logLevel: 'error',
        plugins: [mark],
        build: { outDir, minify: false },
      });
      await provide(outDir);
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

const scriptsIn = (files: string[]) =>
  files.flatMap((file): string[] => /[\w-]+-[\w-]+\.js$/.exec(file) ?? []).toSorted();

function keptScripts(page: Page) {
  return page
    .evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url))
    .then(scriptsIn);
}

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
    const missing = await page.evaluate(
      async (urls) => {
        const replies = await Promise.allSettled(urls.map((url) => fetch(url)));
        return urls.filter((_, i) => replies[i].status === 'rejected');
      },
      site.files.filter((name) => name !== 'sw.js'),
    );
    expect(missing).toEqual([]);

    const [manual] = await Promise.all([page.context().waitForEvent('page'), editor.menu('Help', 'Manual')]);
    await manual.getByRole('navigation').locator('[href="editing.html"]').click();
    await expect(manual).toHaveURL(`${site.url}manual/editing.html`);
    await expect(manual.getByRole('main').getByRole('img').first()).not.toHaveJSProperty('naturalWidth', 0);
    await editor.menu('View', 'Dark theme');
    await expect(manual.locator('html')).toHaveCSS('color-scheme', 'dark');
    await manual.close();

    await editor.button('Export').click();
    await editor.dialog.getByRole('radio', { name: 'Routes', exact: true }).check();
    await editor.dialog.getByRole('radio', { name: 'XML', exact: true }).check();
    for (const [name, folder, file] of [
      ['C# loader', 'runtime', 'Marchline.cs'],
      ['Schema', 'schemas', 'routes.xsd'],
    ]) {
      const downloaded = await editor.downloadBy(() => page.getByRole('link', { name }).click());
      expect(downloaded).toEqual({ name: file, bytes: readFileSync(join('dist/site', folder, file)) });
    }
    await editor.dialog.getByRole('radio', { name: 'Godot', exact: true }).check();
    await expect(editor.dialog.getByRole('region', { name: 'Sample' })).toContainText('extends Node2D');
    await expect(editor.button('Download all')).toBeEnabled();
  });

  test('an update asks first and reloads only the tab that agreed, and the other goes on working', async ({
    page,
    context,
    site,
    nextVersion,
  }) => {
    const other = await context.newPage();
    // Together, as a later visit would queue an update check that a fresh Chromium holds back for a minute.
    await Promise.all([visit(other, site.url), visit(page, site.url)]);
    site.publishUpdate(nextVersion);
    await lookForUpdate(page);

    for (const tab of [page, other]) {
      await expect(tab.getByText(UPDATE)).toBeVisible();
      await expect(tab.locator('html')).not.toHaveAttribute('data-version');
    }
    await page.getByRole('button', { name: 'Reload', exact: true }).click();
    await expect(page.locator('html')).toHaveAttribute('data-version', 'next');
    await expect(page).toHaveTitle(/ · Marchline/);
    await expect(page.getByText(UPDATE)).toHaveCount(0);

    const [oldScripts, newScripts] = [site.files, readdirSync(join(nextVersion, 'assets'))].map(scriptsIn);
    expect(oldScripts.filter((script) => newScripts.includes(script))).toEqual([]);
    // Its worker's script too: stopping a job ends a worker, so a tab may need a new one at any time.
    expect(
      await other.evaluate(
        async (urls) => Promise.all(urls.map(async (url) => (await fetch(`assets/${url}`)).status)),
        oldScripts,
      ),
    ).toEqual(oldScripts.map(() => 200));
    const behind = new EditorPage(other);
    await behind.drop({ 'patrol.json': example('patrol.json') });
    await expect(other).toHaveTitle(/^Patrol/);
    expect(await behind.exportText('XML')).toContain('Patrol');
    await behind.button('Your levels').click();
    await behind.downloadBy(() => behind.button('Download all').click());
    await behind.press('Escape');

    await expect(other.locator('html')).not.toHaveAttribute('data-version');
    await other.getByRole('button', { name: 'Reload', exact: true }).click();
    await expect(other.locator('html')).toHaveAttribute('data-version', 'next');

    await other.close();
    await page.reload();
    await expect.poll(() => keptScripts(page)).toEqual(newScripts);
  });

  test('an update that is put off is offered again on the next visit', async ({ page, site, nextVersion }) => {
    await visit(page, site.url);
    site.publishUpdate(nextVersion);
    await lookForUpdate(page);
    await page.getByRole('button', { name: 'Later', exact: true }).click();
    await expect(page.getByText(UPDATE)).toHaveCount(0);

    await page.reload();
    await expect(page.getByText(UPDATE)).toBeVisible();
    await expect(page.locator('html')).not.toHaveAttribute('data-version');

    site.stop();
    await page.getByRole('button', { name: 'Reload', exact: true }).click();
    await expect(page.locator('html')).toHaveAttribute('data-version', 'next');
    expect(await new EditorPage(page).exportText('XML')).toContain('Lantern Pass');
  });
});

test('with no server and no offline copy, a download says why it cannot be had', async ({
  page,
  site,
  consoleErrors,
}) => {
  const editor = new EditorPage(page);
  await page.goto(site.url);
  await editor.button('Export').click();
  await expect(editor.button('Download')).toBeEnabled();
  site.stop();
  await page.getByRole('link', { name: 'Schema' }).click();
  await expect(editor.dialog).toContainText(
    'level.schema.json could not be loaded, because Marchline’s server cannot be reached.',
  );
  expect(consoleErrors.splice(0).filter((text) => !text.includes('net::ERR_'))).toEqual([]);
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
