import { writeFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { expect } from '../support/editor.ts';

type Place = readonly [x: number, y: number];

const MOST_BYTES = 1_500_000;
const FRAME_MS = 60;
const GLIDE_FRAMES = 4;

const POINTER = Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="20" height="26">
  <path d="M2 2v18l4.6-4.2 3.4 7.7 3.2-1.4-3.4-7.6H16z" fill="#fff" stroke="#111" stroke-width="1.5" stroke-linejoin="round"/>
</svg>`);

/** An animation that is taken a frame at a time, so that a slow machine makes the same one as a fast machine. */
export class Film {
  private readonly frames: { picture: Buffer; ms: number }[] = [];
  private pointer: Place = [0, 0];

  constructor(private readonly page: Page) {}

  async frame(ms = FRAME_MS): Promise<void> {
    await expect(this.page.locator('[data-stale]')).toHaveCount(0);
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    // A screenshot has no pointer of its own.
    const [left, top] = this.pointer.map((pixels) => Math.round(pixels) - 2);
    const picture = await sharp(await this.page.screenshot({ animations: 'disabled' }))
      .composite([{ input: POINTER, left, top }])
      .toBuffer();
    this.frames.push({ picture, ms });
  }

  async jumpTo(place: Place): Promise<void> {
    this.pointer = place;
    await this.page.mouse.move(...place);
  }

  /** Glides to a control or a place, and clicks there. */
  async click(target: Locator | Place): Promise<void> {
    const [[fromX, fromY], [toX, toY]] = [this.pointer, 'boundingBox' in target ? await middleOf(target) : target];
    for (let step = 1; step <= GLIDE_FRAMES; step++) {
      const part = Math.sin((step / GLIDE_FRAMES) * (Math.PI / 2));
      await this.jumpTo([fromX + (toX - fromX) * part, fromY + (toY - fromY) * part]);
      await this.frame();
    }
    await this.page.mouse.click(toX, toY);
  }

  /** Writes docs/images/NAME.gif. */
  async save(name: string): Promise<void> {
    const pictures = this.frames.map(({ picture }) => picture);
    // Without dithering, what stands still is the same in every frame and is stored once.
    const gif = await sharp(pictures, { join: { animated: true } })
      .gif({ delay: this.frames.map(({ ms }) => ms), dither: 0, interFrameMaxError: 2 })
      .toBuffer();
    expect(gif.length).toBeLessThan(MOST_BYTES);
    writeFileSync(new URL(`../../docs/images/${name}.gif`, import.meta.url), gif);
  }
}

async function middleOf(control: Locator): Promise<Place> {
  const { x, y, width, height } = (await control.boundingBox())!;
  return [x + width / 2, y + height / 2];
}
