import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium, QUIET_FLAGS } from '../../support/chromium.js';

/** @typedef {import('@playwright/test').Page} Page */

/** Frozen at version 1, so that figures stay comparable. */
export const showcase = JSON.parse(readFileSync('src/balance/fixtures/lantern-pass-version-1.json', 'utf8'));

/**
 * Serves the built editor, opens a browser, and ends both when `work` is done. `serve` starts another server,
 * on a project's folder.
 */
export async function withBrowser(work) {
  const servers = [];
  const serve = async (...operands) => {
    const command = ['dist/lib/cli/main.js', ...operands, '--port', '0'];
    const server = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
    servers.push(server);
    const url = /http:\S+/.exec(String(await once(server.stdout, 'data')))[0];
    return { url, stop: () => server.kill() && once(server, 'exit') };
  };
  const { url } = await serve();
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
  const newPage = () =>
    browser.newPage({
      viewport: { width: 1440, height: 900 },
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
  const newEditor = async () => {
    const page = await newPage();
    await page.goto(url);
    await page.locator('.map').waitFor();
    return page;
  };
  try {
    return await work({ newPage, newEditor, url, serve });
  } finally {
    await browser.close();
    for (const server of servers) server.kill();
  }
}

let opened = 0;

/** Makes a file in the page, and returns a function that drops it on the editor. */
export async function holdFile(page, name, text) {
  const held = await page.evaluateHandle(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], fileName));
      return dataTransfer;
    },
    [name, text],
  );
  return async () => {
    await held.evaluate((dataTransfer) =>
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true })),
    );
    await held.dispose();
  };
}

/** Drops a level on the editor, and waits until it is stored and its figures are in. */
export async function openLevel(page, level) {
  const name = `Bench ${++opened}`;
  const drop = await holdFile(page, 'level.json', JSON.stringify({ format: 'marchline', version: 1, ...level, name }));
  await drop();
  await page.waitForFunction((title) => document.title.startsWith(`${title} `), name);
  await settle(page);
}

export async function settle(page) {
  await page.locator('.save-status.saved').waitFor();
  await page.locator('.standing:not([data-stale])').waitFor();
}

export function seekTo(page, seconds) {
  return page.getByRole('slider', { name: 'Playhead' }).fill(String(Math.round(seconds * 60)));
}

/** Where a cell is on the page. */
export async function screenOf(page, x, y) {
  const map = page.locator('.map');
  const [box, [left, top, zoom]] = [
    await map.boundingBox(),
    (await map.getAttribute('data-camera')).split(' ').map(Number),
  ];
  return { x: box.x + left + x * zoom, y: box.y + top + y * zoom };
}

/**
 * Milliseconds between animation frames. `input` is sent to the map on every frame, as a hand on a mouse would;
 * it is made in the page, since driving it from outside would skip frames.
 * @param {Page} page
 * @param {number} count
 * @param {{ kind: 'move' | 'zoom', x: number, y: number, radius?: number }} [input]
 */
export function frameIntervals(page, count, input) {
  return page.evaluate(
    async ([frames, hand]) => {
      const WARM_UP = 8;
      const map = document.querySelector('.map');
      const times = [];
      for (let i = 0; i <= frames + WARM_UP; i++) {
        times.push(await new Promise(requestAnimationFrame));
        if (hand?.kind === 'zoom') {
          const deltaY = Math.floor(i / 30) % 2 === 0 ? -3 : 3;
          map.dispatchEvent(
            new WheelEvent('wheel', { clientX: hand.x, clientY: hand.y, deltaY, ctrlKey: true, cancelable: true }),
          );
        } else if (hand) {
          const radius = hand.radius * (0.6 + 0.4 * Math.sin(i / 23));
          const [clientX, clientY] = [hand.x + radius * Math.cos(i / 9), hand.y + radius * Math.sin(i / 9)];
          map.dispatchEvent(
            new PointerEvent('pointermove', { clientX, clientY, pointerId: 1, pointerType: 'mouse', bubbles: true }),
          );
        }
      }
      return times.slice(WARM_UP + 1).map((time, i) => time - times[WARM_UP + i]);
    },
    [count, input],
  );
}
