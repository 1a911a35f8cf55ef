import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { readLink, sealed } from '../src/formats/share/packedLevel.ts';
import { violations } from './support/axe.ts';
import { test as base, EditorPage, expect } from './support/editor.ts';
import { GamePage } from './support/game.ts';
import { MARKUP, noise, shareLink, skirmish } from './support/sharing.ts';
import { failWrites } from './support/storage.ts';

const test = base.extend<{ visitor: EditorPage }>({
  /** Someone else, with a browser of their own that has never seen Marchline. */
  visitor: async ({ browser, consoleErrors }, provide) => {
    const context = await browser.newContext({ reducedMotion: 'reduce' });
    const page = await context.newPage();
    page.on('console', (message) => message.type() === 'error' && consoleErrors.push(message.text()));
    page.on('pageerror', (error) => consoleErrors.push(String(error)));
    await provide(new EditorPage(page));
    await context.close();
  },
});

const fragmentOf = (level: object, padding = '') =>
  `#level=${sealed(deflateSync(JSON.stringify({ format: 'marchline', version: 1, ...level }) + padding))}`;

async function expectLibrary(editor: EditorPage, ...names: string[]) {
  await editor.button('Your levels').click();
  await expect(editor.dialog.locator('.card strong')).toHaveText(names);
  await editor.press('Escape');
}

async function winSkirmish(game: GamePage) {
  await game.button(/, 60 gold$/).click();
  await game.click([3, 1]);
  await expect(game.gold).toHaveText('40');
  await game.button('Start').click();
  await game.expectEnd('You won');
}

test.describe('a link', () => {
  test('opens straight in Playtest without the plans, also after a reload, and leaving that shows the copy', async ({
    editor,
    visitor,
    baseURL,
  }) => {
    await editor.open({
      ...skirmish('Ford'),
      version: 2,
      plans: [{ steps: [{ do: 'build', type: 'bow', x: 3, y: 1 }] }],
    });
    const link = await shareLink(editor, 'In Playtest');
    await editor.dialog.getByLabel('With plans').first().check();
    await expect
      .poll(async () => readLink(await editor.dialog.getByRole('textbox').inputValue()))
      .toHaveProperty('level.plans.0');
    const game = new GamePage(visitor.page);
    await game.page.goto(link);
    await winSkirmish(game);
    await game.page.reload();
    await winSkirmish(game);
    await game.answer('Leave');
    await expect(visitor.field('Name')).toHaveValue('Ford');
    expect(await visitor.level()).not.toHaveProperty('plans');
    await expect(game.page).toHaveURL(baseURL!);
    await expectLibrary(visitor, 'Ford');
  });

  test('asks before it takes the place of a game', async ({ editor, page, baseURL }) => {
    const [first, second] = ['Ford', 'Moor'].map(
      (name) => baseURL + fragmentOf(skirmish(name)).replace('level', 'play'),
    );
    const game = new GamePage(editor.page);
    await page.goto(first);
    await game.build('Ford', [3, 1]);
    await page.goto(second);
    await game.answer('Stay');
    await expect(page).toHaveURL(first);
    await expect(game.gold).toHaveText('40');

    await page.goto(second);
    await game.answer('Keep as a plan');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Moor');
    await expect(game.gold).toHaveText('100');
    await expect(page).toHaveURL(second);
    await game.button('Leave').click();
    await editor.button('Your levels').click();
    await editor.button('Open Ford').click();
    await expect(editor.row(/^Playtest 1/)).toBeVisible();
  });

  test('opens as a copy that no server sees, and a reload comes back to the edited copy', async ({
    editor,
    visitor,
    context,
    baseURL,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const level = await editor.level();
    const link = await shareLink(editor);
    await expect(editor.dialog).toContainText('only work on this machine');
    await expect(editor.dialog).toContainText('too long for some chat programs');
    await editor.button('Copy link').click();
    await expect(editor.button('Copied')).toBeVisible();
    expect(await editor.page.evaluate(() => navigator.clipboard.readText())).toBe(link);

    const sent: string[] = [];
    visitor.page.on('request', (request) => sent.push(request.url(), JSON.stringify(request.headers())));
    await visitor.page.goto(link);
    await expect(visitor.page.getByText('This is your own copy of Lantern Pass.')).toBeVisible();
    await expect(visitor.page).toHaveURL(baseURL!);
    expect(await visitor.level()).toEqual(level);
    expect(sent.join()).not.toContain('level=');

    await visitor.type('Name', 'My pass');
    await visitor.page.reload();
    await expect(visitor.page).toHaveTitle(/^My pass/);
    await expectLibrary(visitor, 'My pass');
  });

  test('opens in a tab that is open, again and again, and changes no level of the visitor’s', async ({
    editor,
    page,
  }) => {
    await editor.open({ name: 'Ford', lives: 3 });
    await editor.field('Lives').fill('4');
    const link = `./${fragmentOf(skirmish('Ford'))}`;
    await page.goto(link);
    await expect(page.getByText('Your other level of that name is as it was.')).toBeVisible();
    await expect(editor.field('Lives')).toHaveValue('1');

    await page.goto(`${link.replace(/.{40}/g, '$&%0D%0A%20')}).`);
    await expect(page.getByText('Your levels has Ford already.')).toBeVisible();
    await page.reload();
    await expect(editor.field('Lives')).toHaveValue('1');
    await expectLibrary(editor, 'Ford', 'Ford');

    await page.goto(link);
    await expect(page.getByText('Your levels has Ford already.')).toBeVisible();
    await editor.type('Name', 'Third');
    await expectLibrary(editor, 'Third', 'Ford', 'Ford');
    await editor.button('Your levels').click();
    await editor.button('Open Ford').last().click();
    await expect(editor.field('Lives')).toHaveValue('4');
  });

  test('asks before it takes the place of a level that could not be stored', async ({ editor, page }) => {
    await failWrites(page);
    await editor.type('Name', 'Precious');
    await page.goto(`./${fragmentOf(skirmish('Ford'))}`);
    await expect(editor.dialog).toContainText('Precious exists only in this tab.');
    await editor.button('Cancel').click();
    await expect(page).toHaveTitle(/^Precious/);
  });

  test('from another machine opens when it is pasted onto the map', async ({ editor, page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      `Try this:\n> http://localhost/${fragmentOf(skirmish('Ford'))}`,
    );
    await editor.press('ControlOrMeta+v');
    await expect(page).toHaveTitle(/^Ford/);
  });

  test('that cannot be opened says why, and leaves the visitor where they were', async ({ editor, page, baseURL }) => {
    await editor.open({ name: 'Mine' });
    const whole = fragmentOf(skirmish('Ford'));
    for (const [fragment, reason] of [
      [whole.slice(0, 150), 'The link is cut short'],
      [`${whole.slice(0, 150)}xx${whole.slice(152)}`, 'The link was changed'],
      [fragmentOf(skirmish('Ford'), ' '.repeat(40 * 2 ** 20)), 'past the limit of 32 MB when unpacked'],
      [fragmentOf({ grid: { width: 5000, height: 5 } }), 'past the limit of 1024 cells a side'],
      [whole.replace('=1.', '=2.'), 'from a newer Marchline'],
    ]) {
      await page.goto('about:blank');
      await page.goto(`./${fragment}`);
      await expect(editor.dialog).toContainText(reason);
      await editor.button('OK').click();
      await expect(page).toHaveTitle(/^Mine/);
      await expect(page).toHaveURL(reason.includes('newer') ? baseURL + fragment : baseURL!);
    }
    await expectLibrary(editor, 'Mine');
  });

  test('holds art that fits, and says when it does not', async ({ editor, visitor }) => {
    await editor.open({ ...skirmish('Small art'), background: { image: noise(265) } });
    await visitor.page.goto(await shareLink(editor));
    expect((await visitor.level()).background.image).toBe(noise(265));
    await editor.dialog.getByLabel('With art').uncheck();
    await expect(editor.button('Copy link without art')).toBeVisible();
    await expect(editor.dialog).not.toContainText('chat programs');
    await editor.press('Escape');

    await editor.open({ ...skirmish('Large art'), background: { image: noise(600) } });
    await visitor.page.goto(await shareLink(editor));
    await expect(editor.dialog).toContainText('The art is too large for a link');
    await expect(editor.button('Copy link without art')).toBeEnabled();
    await expect(visitor.page).toHaveTitle(/^Large art/);
    expect(await visitor.level()).not.toHaveProperty('background');
    await editor.press('Escape');

    await editor.open({ name: 'Long notes', properties: { notes: noise(600) } });
    await editor.button('Share').click();
    await expect(editor.dialog).toContainText('This level is too large for a link');
    await expect(editor.dialog.getByRole('textbox')).toHaveCount(0);
    await expect(editor.button('Download HTML')).toBeEnabled();
  });
});

test('an HTML file plays from a disk with no network, with its art, and its text stays text', async ({
  editor,
  visitor,
}, testInfo) => {
  await editor.open({
    ...skirmish(MARKUP),
    name: 'Ford',
    background: { image: noise(64) },
    version: 2,
    plans: [{ name: 'My solution', steps: [] }],
  });
  await editor.type('Name', MARKUP);
  await editor.button('Share').click();
  const { bytes } = await editor.downloadBy(() => editor.button('Download HTML').click());
  const file = testInfo.outputPath('level.html');
  writeFileSync(file, bytes);
  expect(bytes.includes('My solution')).toBe(false);

  const game = new GamePage(visitor.page);
  const { page } = game;
  const seen: string[] = [];
  page.on('request', (request) => seen.push(request.url()));
  page.on('dialog', (dialog) => seen.push(dialog.message()));
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
  await expect(page.getByRole('region', { name: 'Next wave' })).toContainText(`1 × ${MARKUP}`);
  const greysOnMap = () =>
    game.map
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        return new Set(data.filter((red, i) => i % 4 === 0 && red === data[i + 1] && red === data[i + 2])).size;
      });
  await expect.poll(greysOnMap).toBeGreaterThan(100);
  await winSkirmish(game);
  await expect(game.dialog).toContainText(MARKUP);
  await expect(game.button(/Leave|Keep/)).toHaveCount(0);
  await expect(page.locator('img')).toHaveCount(0);
  expect(seen).toEqual([page.url()]);
  expect(await violations(page)).toEqual([]);
});

for (const colorScheme of ['dark', 'light'] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });

    test('the dialog has no axe violation', { tag: '@axe' }, async ({ editor, page }) => {
      await shareLink(editor);
      await expect(editor.button('Download HTML')).toBeEnabled();
      expect(await violations(page)).toEqual([]);
    });
  });
}
