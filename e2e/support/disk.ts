import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test, type Page } from '@playwright/test';
import { encode } from 'fast-png';

/** A real file in the test's own folder. */
export class DiskFile {
  readonly path: string;

  constructor(name: string, content: string | Uint8Array) {
    this.path = join(test.info().outputPath('disk'), name);
    mkdirSync(dirname(this.path), { recursive: true });
    this.write(content);
  }

  get text() {
    return readFileSync(this.path, 'utf8');
  }

  write(content: string | Uint8Array) {
    writeFileSync(this.path, content);
  }
}

/** A PNG of one grey. */
export function picture(grey: number) {
  return Buffer.from(encode({ width: 8, height: 8, channels: 1, data: new Uint8Array(64).fill(grey) }));
}

export const dataUrl = (png: Buffer) => `data:image/png;base64,${png.toString('base64')}`;

/** Drags files over the window through the browser's own input. Gives the function that drops them. */
export async function dragIn(page: Page, ...files: { path: string }[]) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: files.map(({ path }) => path), dragOperationsMask: 1 };
  const send = (type: 'dragEnter' | 'dragOver' | 'drop', at = { x: 600, y: 300 }) =>
    browser.send('Input.dispatchDragEvent', { type, ...at, data });
  await send('dragEnter');
  await send('dragOver');
  return (at?: { x: number; y: number }) => send('drop', at);
}

export async function dropIn(page: Page, ...files: { path: string }[]) {
  const drop = await dragIn(page, ...files);
  await drop();
}

/**
 * No test can work the system's file window, so this answers in its place from now on. The handles that it gives
 * are the browser's own, taken from a drop that the editor does not see.
 */
export async function chooseInPicker(page: Page, ...files: DiskFile[]) {
  await page.evaluate(() => {
    const take = (event: DragEvent) => {
      event.preventDefault();
      event.stopPropagation();
      const handles = Promise.all([...event.dataTransfer.items].map((item) => item['getAsFileSystemHandle']()));
      Object.assign(window, { showOpenFilePicker: () => handles, showSaveFilePicker: async () => (await handles)[0] });
      window.dispatchEvent(new DragEvent('dragleave', { dataTransfer: event.dataTransfer }));
      window['hasChosen'] = true;
    };
    window['hasChosen'] = false;
    addEventListener('drop', take, { capture: true, once: true });
  });
  await dropIn(page, ...files);
  await page.waitForFunction('window.hasChosen');
}
