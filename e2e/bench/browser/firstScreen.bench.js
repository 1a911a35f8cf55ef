import { gzipSync } from 'node:zlib';
import { withBrowser } from './stage.js';

const TARGET_KB = 400;

export default function firstScreen() {
  return withBrowser(async ({ newPage, url }) => {
    const page = await newPage();
    const scripts = [];
    page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response.body()));
    await page.goto(url, { waitUntil: 'networkidle' });
    await page.locator('.clip').first().waitFor();
    const size = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
    return [
      {
        work: 'JavaScript for the first screen, gzipped',
        measured: `${size.toFixed(0)} kB`,
        baseline: '',
        ratio: '',
        target: `${TARGET_KB} kB`,
        met: size <= TARGET_KB,
      },
    ];
  });
}
