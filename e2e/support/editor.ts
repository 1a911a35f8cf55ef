import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import type { Locator, Page } from '@playwright/test';

export type Cell = readonly [x: number, y: number];

export function example(name: string) {
  return readFileSync(new URL(`../../public/examples/${name}`, import.meta.url), 'utf8');
}

/** Lantern Pass as version 1 had it, for tests that need figures which never change. */
export const FROZEN_SHOWCASE = 'src/balance/fixtures/lantern-pass-version-1.json';

/** The editor as a designer works it: pointer, keys and what is on the screen. */
export class EditorPage {
  readonly map: Locator;
  readonly inspector: Locator;
  readonly dialog: Locator;

  constructor(readonly page: Page) {
    this.map = page.getByRole('region', { name: 'Map' });
    this.inspector = page.getByRole('complementary', { name: 'Inspector' });
    this.dialog = page.getByRole('dialog');
  }

  async visit() {
    // Otherwise the showcase plays all through every test, which only slows them.
    await this.page.emulateMedia({ reducedMotion: 'reduce' });
    await this.page.goto('./');
    await expect(this.page).toHaveTitle(/ · Marchline/);
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  row(name: string | RegExp) {
    return this.page.getByRole('navigation').getByRole('button', { name }).first();
  }

  field(label: string) {
    return this.inspector.getByLabel(label, { exact: true });
  }

  async type(label: string, text: string | number) {
    await this.field(label).fill(String(text));
    await this.field(label).press('Enter');
  }

  async menu(menu: string, ...items: (string | RegExp)[]) {
    await this.page.getByRole('menuitem', { name: menu, exact: true }).click();
    for (const item of items) await this.page.locator('[role^=menuitem].menu-item', { hasText: item }).first().click();
    await expect(this.page.getByRole('menu')).toHaveCount(0);
  }

  async newLevel() {
    await this.button('New level').click();
    await expect(this.page).toHaveTitle(/^Untitled level/);
  }

  async openExample(name: string) {
    await this.menu('Examples', name);
    await expect(this.page).toHaveTitle(new RegExp(`^${name}`));
  }

  /** Drops files on the window, as from a file manager. */
  async drop(files: Record<string, string | Uint8Array>) {
    const entries = Object.entries(files).map(([name, data]) => [name, Buffer.from(data).toString('base64')]);
    const dataTransfer = await this.page.evaluateHandle((list) => {
      const transfer = new DataTransfer();
      for (const [name, data] of list)
        transfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
      return transfer;
    }, entries);
    await this.page.locator('body').dispatchEvent('drop', { dataTransfer });
  }

  async open(level: { name: string; [field: string]: unknown }) {
    await this.drop({
      'level.json': JSON.stringify({ format: 'marchline', version: 1, grid: { width: 16, height: 10 }, ...level }),
    });
    await expect(this.page).toHaveTitle(`${level.name} · Marchline`);
  }

  async openFrozenShowcase() {
    await this.open({ ...JSON.parse(readFileSync(FROZEN_SHOWCASE, 'utf8')), name: 'Frozen showcase' });
  }

  async camera() {
    const [x, y, zoom] = (await this.map.getAttribute('data-camera'))!.split(' ').map(Number);
    return { x, y, zoom };
  }

  async screen([x, y]: Cell): Promise<[number, number]> {
    const [box, camera] = [(await this.map.boundingBox())!, await this.camera()];
    return [box.x + camera.x + x * camera.zoom, box.y + camera.y + y * camera.zoom];
  }

  async hover(cell: Cell, steps = 1) {
    await this.page.mouse.move(...(await this.screen(cell)), { steps });
  }

  async click(...cells: Cell[]) {
    for (const cell of cells) await this.page.mouse.click(...(await this.screen(cell)));
  }

  /** Presses on the first cell and moves through the rest, leaving the button down. */
  async pull(from: Cell, ...through: Cell[]) {
    await this.hover(from);
    await this.page.mouse.down();
    for (const cell of through) await this.hover(cell, 4);
  }

  async drag(from: Cell, ...through: Cell[]) {
    await this.pull(from, ...through);
    await this.page.mouse.up();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async draw(...cells: Cell[]) {
    await this.button('Path tool').click();
    await this.click(...cells);
    await this.press('Enter');
  }

  /** Pauses on a tick. */
  async scrubTo(tick: number) {
    await this.page.getByRole('slider', { name: 'Playhead' }).fill(String(tick));
  }

  /** The middle of all that is drawn on the enemy layer, in cells, or null if it is empty. */
  async enemyCentre() {
    const camera = await this.camera();
    const centre = await this.map
      .locator('canvas')
      .nth(1)
      .evaluate(async (canvas: HTMLCanvasElement) => {
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
        const { data, width } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        let [x, y, weight] = [0, 0, 0];
        for (let i = 0; i < data.length / 4; i++) {
          const alpha = data[i * 4 + 3];
          x += ((i % width) + 0.5) * alpha;
          y += (Math.floor(i / width) + 0.5) * alpha;
          weight += alpha;
        }
        return weight === 0 ? null : [x / weight / devicePixelRatio, y / weight / devicePixelRatio];
      });
    return centre && [(centre[0] - camera.x) / camera.zoom, (centre[1] - camera.y) / camera.zoom];
  }

  async exportText(...choices: string[]) {
    await this.button('Export').click();
    for (const name of choices) await this.dialog.getByRole('radio', { name, exact: true }).check();
    await expect(this.dialog.getByLabel('File text')).toHaveAttribute('aria-busy', 'false');
    const text = await this.dialog.getByLabel('File text').inputValue();
    await this.press('Escape');
    await expect(this.dialog).toHaveCount(0);
    return text;
  }

  /** The open level, as its JSON export has it. */
  async level() {
    return JSON.parse(await this.exportText('Level', 'JSON'));
  }

  async points() {
    const { paths = [] } = await this.level();
    return paths.map((path) => path.waypoints.map(({ x, y }) => [x, y]));
  }

  async downloadBy(action: () => Promise<unknown>) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}

export const test = base.extend<{ editor: EditorPage; consoleErrors: string[]; startsBlank: boolean }>({
  /** For tests that bring their own level, which saves drawing the showcase and fighting its battle first. */
  startsBlank: [false, { option: true }],
  /** Any error in any tab fails the test, unless the test takes it out of this list. */
  consoleErrors: [
    async ({ context }, provide) => {
      const errors: string[] = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(String(error.error())));
      await provide(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  editor: async ({ page, startsBlank }, provide) => {
    const editor = new EditorPage(page);
    if (startsBlank) await page.addInitScript(() => void (localStorage['marchline.open'] ??= 'new'));
    await editor.visit();
    await expect(page).toHaveTitle(startsBlank ? /^Untitled level/ : /^Lantern Pass/);
    await provide(editor);
  },
});

export { expect };
