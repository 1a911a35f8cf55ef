import { gzipSync } from 'node:zlib';
import { amountWithin } from '../measure.js';
import { withBrowser } from './stage.js';

const TARGET_KB = 400;

export default function firstScreen() {
  return withBrowser(async ({ newPage, url }) => {
    const page = await newPage();
    // By address, since every worker asks for the same script.
    const scripts = new Map();
    page.on('response', (response) => {
      if (response.request().resourceType() === 'script') scripts.set(response.url(), response.body());
    });
    await page.goto(url, { waitUntil: 'networkidle' });
    await page.locator('.clip').first().waitFor();
    const size = (await Promise.all(scripts.values())).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
    return [amountWithin('JavaScript for the first screen, gzipped', size, TARGET_KB, 'kB')];
  });
}
