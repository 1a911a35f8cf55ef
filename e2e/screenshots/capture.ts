import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { expect } from '../support/editor.ts';

/** Every visitor's offline copy of the manual holds these pictures. */
const MOST_BYTES = 160_000;

/** Writes docs/images/NAME.png, once the figures are worked out and the screen has stopped changing. */
export async function capture(page: Page, name: string): Promise<void> {
  await page.evaluate(async () => {
    // A sheet's cursor is grey without the focus.
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.role !== 'grid') focused.blur();
    await document.fonts.ready;
  });
  await expect(page.locator('[data-stale], [role=tooltip]')).toHaveCount(0);
  let picture: Buffer = Buffer.alloc(0);
  await expect
    .poll(async () => {
      const previous = picture;
      picture = await page.screenshot({ animations: 'disabled' });
      return picture.equals(previous);
    })
    .toBe(true);
  const small = await sharp(picture).png({ palette: true, dither: 0 }).toBuffer();
  expect(small.length).toBeLessThan(MOST_BYTES);
  writeFileSync(new URL(`../../docs/images/${name}.png`, import.meta.url), small);
}
