import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { findChromium } from './support/chromium.js';
import { chooseInPicker, dataUrl, DiskFile, dragIn, dropIn, picture } from './support/disk.ts';
import { test as base, example, expect, type EditorPage } from './support/editor.ts';

const [ALLOW, BLOCK] = [1, 2];

/** The browser itself grants or refuses, by its profile's site settings. */
const test = base.extend<{ fileAccess: 'granted' | 'read only' | 'refused' }>({
  fileAccess: ['granted', { option: true }],
  context: async ({ playwright, launchOptions, baseURL, viewport, fileAccess }, provide, info) => {
    const setting = (value: number) => ({ [`${new URL(baseURL).origin},*`]: { setting: value } });
    const exceptions = {
      file_system_write_guard: setting(fileAccess === 'granted' ? ALLOW : BLOCK),
      ...(fileAccess === 'refused' && { file_system_read_guard: setting(BLOCK) }),
    };
    const profile = info.outputPath('profile');
    mkdirSync(join(profile, 'Default'), { recursive: true });
    writeFileSync(
      join(profile, 'Default/Preferences'),
      JSON.stringify({ profile: { content_settings: { exceptions } } }),
    );
    // The headless shell has no site settings.
    const options = {
      ...launchOptions,
      executablePath: findChromium(),
      baseURL,
      viewport,
      serviceWorkers: 'block' as const,
    };
    const context = await playwright.chromium.launchPersistentContext(profile, options);
    await provide(context);
    await context.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  },
});

const status = ({ page }: EditorPage) => page.locator('.save-status');
const toast = ({ page }: EditorPage) => page.locator('.toast');
const livesIn = ({ bytes }: { bytes: Buffer }) => JSON.parse(bytes.toString()).lives;

async function openByPicker(editor: EditorPage, name: string, text: string) {
  const file = new DiskFile(name, text);
  await chooseInPicker(editor.page, file);
  await editor.press('Control+o');
  await expect(status(editor)).toHaveText(`Saved in this browser · ${name} is up to date`);
  return file;
}

test.describe('with leave to read and write', () => {
  test('Ctrl+S writes to the file it came from, asks if that changed, and autosave never does', async ({ editor }) => {
    const original = example('winding-road.xml');
    const file = await openByPicker(editor, 'mine.xml', original);
    await editor.type('Lives', 7);
    await expect(status(editor)).toHaveText('Saved in this browser · mine.xml is out of date');
    expect(file.text).toBe(original);

    await editor.press('Control+s');
    await expect(status(editor)).toContainText('up to date');
    expect(file.text).toContain('lives="7"');

    file.write(original);
    await editor.press('Control+s');
    await expect(editor.dialog).toContainText('mine.xml has changed on disk');
    expect(file.text).toBe(original);
    await editor.button('Save over it').click();
    await expect.poll(() => file.text).toContain('lives="7"');
  });

  test('the top bar follows the file on disk, and a file that is gone is downloaded', async ({ editor }) => {
    const original = example('patrol.json');
    const file = await openByPicker(editor, 'mine.json', original);
    file.write(original.replace('Patrol', 'Petrol'));
    await expect(status(editor)).toContainText('mine.json has changed on disk');
    file.write(original);
    await expect(status(editor)).toContainText('mine.json is up to date');
    rmSync(file.path);
    await expect(status(editor)).toContainText('mine.json is no longer there');
    expect((await editor.downloadBy(() => editor.press('Control+s'))).name).toBe('patrol.json');
    await expect(toast(editor)).toContainText('mine.json is no longer there');
  });

  for (const [name, comment] of [
    ['winding-road.json', '// Keep the bend.\n'],
    ['winding-road.xml', '<!-- Keep the bend. -->\n'],
  ]) {
    test(`Ctrl+S asks before it removes the comments of ${name}, and only then`, async ({ editor }) => {
      const original = example(name) + comment;
      const file = await openByPicker(editor, name, original);
      await editor.type('Lives', 7);
      await editor.press('Control+s');
      await expect(editor.dialog).toContainText(`${name} has comments`);
      await editor.downloadBy(() => editor.button('Download a copy').click());
      expect(file.text).toBe(original);

      // What is written while the question is open was not given up.
      await editor.press('Control+s');
      await expect(editor.dialog).toContainText(`${name} has comments`);
      file.write(original + comment);
      await editor.button('Save over it').click();
      await expect(editor.dialog).toContainText(/has changed on disk.*comments/);
      await editor.button('Save over it').click();
      await expect(status(editor)).toContainText('up to date');
      expect(file.text).not.toContain('Keep the bend');

      await editor.type('Lives', 98);
      await editor.press('Control+s');
      await expect.poll(() => file.text).toMatch(/lives\W+98/);
    });
  }

  test('a level is saved to the file chosen for it, in that file’s format', async ({ editor, page }) => {
    const file = new DiskFile('other.xml', '');
    await chooseInPicker(page, file);
    await editor.menu('File', 'Save to another file…');
    await expect(status(editor)).toHaveText('Saved in this browser · other.xml is up to date');
    expect(file.text).toMatch(/^<\?xml.*Lantern Pass/s);
  });

  test('the image picker sets a background and a sprite, and names a file that is no image', async ({
    editor,
    page,
  }) => {
    await chooseInPicker(page, new DiskFile('notes.png', 'Not a picture'));
    await editor.menu('Map', 'Background image…');
    await expect(toast(editor)).toContainText('notes.png is not a PNG, JPEG, WebP or GIF image.');

    await chooseInPicker(page, new DiskFile('art.png', picture(90)));
    await editor.menu('Map', 'Background image…');
    await expect(editor.button('Remove the background')).toBeVisible();
    await editor.row(/^Grunt/).click();
    await editor.inspector.getByText('Look', { exact: true }).click();
    await editor.inspector.getByRole('button', { name: /sprite/i }).click();
    await expect(editor.button('Remove the sprite')).toBeVisible();
    const { background, enemies } = await editor.level();
    expect([background.image, enemies.find(({ name }) => name === 'Grunt').sprite]).toEqual(
      Array(2).fill(dataUrl(picture(90))),
    );
  });

  test('a picture becomes the background unasked only when it is dropped on a map with none', async ({
    editor,
    page,
  }) => {
    const [first, second] = [new DiskFile('first.png', picture(10)), new DiskFile('second.png', picture(200))];
    const background = async () => (await editor.level()).background?.image;
    await editor.newLevel();
    await chooseInPicker(page, second);
    await editor.button('Your levels').click();
    await editor.button('Open files or a zip…').click();
    await expect(editor.dialog).toContainText('second.png is a picture, not a level');
    await editor.button('Cancel').click();
    expect(await background()).toBeUndefined();

    await dropIn(page, first);
    await expect(editor.button('Remove the background')).toBeVisible();
    await dropIn(page, new DiskFile('photos.zip', zipSync({ 'a.png': picture(1), 'b.png': picture(2) })));
    await expect(toast(editor)).toContainText('photos.zip holds no level or map.');
    expect(await background()).toBe(dataUrl(picture(10)));

    await dropIn(page, second);
    await editor.button('Replace the background').click();
    expect(await background()).toBe(dataUrl(picture(200)));
  });

  test('a dropped file opens, and Ctrl+S writes back to it', async ({ editor, page }) => {
    const file = new DiskFile('mine.json', example('patrol.json'));
    const drop = await dragIn(page, file);
    await expect(page.getByText('Drop to open')).toBeVisible();
    await drop();
    await expect(status(editor)).toHaveText('Saved in this browser · mine.json is up to date');
    await expect(page.getByText('Drop to open')).toHaveCount(0);
    await editor.type('Lives', 7);
    await editor.press('Control+s');
    await expect.poll(() => file.text).toContain('"lives": 7');
  });

  test('a file is taken though it is dropped just as it reaches another part of the screen', async ({ editor }) => {
    const drop = await dragIn(editor.page, new DiskFile('patrol.json', example('patrol.json')));
    await drop({ x: 100, y: 300 });
    await expect(editor.page).toHaveTitle(/^Patrol/);
  });

  test('dropped files are all added, and so are those of a dropped folder', async ({ editor, page }) => {
    const files = ['patrol.json', 'winding-road.xml'].map((name) => new DiskFile(name, example(name)));
    await dropIn(page, ...files);
    await expect(editor.dialog).toContainText('Added 2 levels.');
    await dropIn(page, { path: dirname(files[0].path) });
    await expect(editor.dialog).toContainText('2 were here already.');
    await expect(page).toHaveTitle(/^Lantern Pass/);
  });
});

test.describe('with leave only to read', () => {
  test.use({ fileAccess: 'read only' });

  test('both ways of saving say so and download the level, and the file is as it was', async ({ editor, page }) => {
    const file = new DiskFile('mine.json', example('patrol.json'));
    await dropIn(page, file);
    await expect(page).toHaveTitle(/^Patrol/);
    await editor.type('Lives', 7);
    expect(livesIn(await editor.downloadBy(() => editor.press('Control+s')))).toBe(7);
    await expect(toast(editor)).toContainText(
      'did not allow Marchline to write mine.json, so the level was downloaded',
    );
    expect(livesIn(await editor.downloadBy(() => editor.menu('File', 'Save to another file…')))).toBe(7);
    await expect(toast(editor)).toContainText('did not allow Marchline to write files');
    await expect(status(editor)).toHaveText('Saved in this browser · mine.json is out of date');
    expect(file.text).toBe(example('patrol.json'));
  });

  test('a picker that is closed changes and says nothing', async ({ editor, page }) => {
    // A browser with no screen closes its picker at once.
    await page.evaluate(() => {
      const show = window['showOpenFilePicker'];
      window['showOpenFilePicker'] = (options) => show(options).finally(() => (window['hasClosed'] = true));
    });
    await editor.press('Control+o');
    await page.waitForFunction('window.hasClosed');
    expect(await toast(editor).count()).toBe(0);
    await expect(status(editor)).toHaveText('No changes yet');
  });
});

test.describe('with files refused', () => {
  test.use({ fileAccess: 'refused' });

  async function openCopy(editor: EditorPage, file: DiskFile) {
    await expect(editor.page.getByText('The browser does not allow Marchline to open your files.')).toBeVisible();
    const [chooser] = await Promise.all([
      editor.page.waitForEvent('filechooser'),
      editor.button('Open a copy…').click(),
    ]);
    await chooser.setFiles(file.path);
  }

  test('the open picker says so, over a dialog too, and a copy can be opened instead', async ({ editor, page }) => {
    await editor.button('Your levels').click();
    await editor.button('Open files or a zip…').click();
    await openCopy(editor, new DiskFile('mine.json', example('patrol.json')));
    await expect(page).toHaveTitle(/^Patrol/);
    await expect(status(editor)).toHaveText('Saved in this browser');
  });

  test('the image picker says so, and a copy can be used instead', async ({ editor }) => {
    await editor.menu('Map', 'Background image…');
    await openCopy(editor, new DiskFile('art.png', picture(90)));
    await expect(editor.button('Remove the background')).toBeVisible();
    expect((await editor.level()).background.image).toBe(dataUrl(picture(90)));
  });

  test('a dropped file opens, and is not called up to date, since it cannot be looked at', async ({ editor, page }) => {
    await dropIn(page, new DiskFile('mine.json', example('patrol.json')));
    await expect(page).toHaveTitle(/^Patrol/);
    await editor.downloadBy(() => editor.press('Control+s'));
    await expect(status(editor)).toHaveText('Saved in this browser · mine.json');
  });
});
