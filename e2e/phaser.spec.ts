import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build, preview, type PreviewServer } from 'vite';
import { fight } from '../src/balance/fight.ts';
import { createSimulation } from '../src/core/index.ts';
import { EditorPage, example, expect, test } from './support/editor.ts';

// One worker, so that the tests share one build.
test.describe.configure({ mode: 'default', timeout: 120_000 });
let outDir: string;
let server: PreviewServer;

test.beforeAll(async () => {
  outDir = mkdtempSync(join(tmpdir(), 'marchline-phaser-'));
  const config = { root: 'docs/examples/phaser', logLevel: 'error', build: { outDir, minify: false } } as const;
  await build(config);
  server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
});

test.afterAll(async () => {
  await server?.close();
  rmSync(outDir, { recursive: true });
});

async function visitGame(page: Page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
  await page.goto(server.resolvedUrls!.local[0]);
  await started(page, 'Lantern Pass');
}

/** Phaser loads its own textures in real time, and then needs a frame. */
async function started(page: Page, name: string) {
  await expect(page.getByRole('heading')).toHaveText(name);
  await expect.poll(() => page.evaluate(() => window.game.isRunning)).toBe(true);
  await page.clock.runFor(50);
}

function pick(page: Page, name: string, buffer: Buffer) {
  return page.getByLabel('pick one').setInputFiles({ name, mimeType: 'application/json', buffer });
}

/** The game's clock, and where its enemy sprites are, in cells. */
function look(page: Page) {
  return page.evaluate(() => {
    const { match, sprites, cell } = window.game.scene.scenes[0];
    return {
      time: match.battle.time,
      enemies: [...sprites.values()].map(({ x, y }) => ({ x: x / cell - 0.5, y: y / cell - 0.5 })),
    };
  });
}

test('an exported level plays as in the editor', async ({ editor, page }) => {
  await editor.newLevel();
  await editor.draw([0, 3], [14, 3]);
  await editor.row(/× Grunt/).click();
  await editor.type('Count', 1);
  await editor.row(/^Grunt/).click();
  await editor.type('Speed', 4);
  await editor.button('Export').click();
  await editor.dialog.getByRole('radio', { name: 'JSON', exact: true }).check();
  const file = await editor.downloadBy(() => editor.button('Download').click());
  const level = JSON.parse(file.bytes.toString());
  const simulation = createSimulation(level);

  await visitGame(page);
  await pick(page, file.name, file.bytes);
  await started(page, 'Untitled level');
  await page.clock.runFor(900);
  const before = await look(page);
  expect(before.enemies).toEqual([{ x: expect.closeTo(simulation.enemiesAt(before.time).x[0], 6), y: 3 }]);
  expect(before.enemies[0].x).toBeGreaterThan(2);

  await expect(page.locator('#score')).toHaveText(`Wave 1 of 1 · Lives 20 · Gold ${level.gold} · Kills 0`);
  await page.clock.runFor(3000);
  await expect(page.locator('#score')).toContainText('Lives 19');
});

test('Lantern Pass ends with the lives, gold and kills of its report', async ({ page }) => {
  const { waves } = fight(JSON.parse(example('lantern-pass.json')));
  const [{ lives, gold }, kills] = [waves.at(-1), waves.reduce((sum, { killed }) => sum + killed, 0)];
  await visitGame(page);
  await page.evaluate(() => {
    for (let second = 0; second < 300; second++) window.game.scene.scenes[0].update(0, 1000);
  });
  await expect(page.locator('#score')).toHaveText(
    `Wave 10 of 10 · Lives ${lives} · Gold ${gold} · Kills ${kills} · Victory`,
  );
});

test("a dropped level's own tower kills, and a bad file leaves the game in play", async ({ page }) => {
  const level = {
    ...JSON.parse(example('first-path.json')),
    name: 'Ambush',
    towerTypes: [{ id: 'sun', range: 50, damage: 1e6, rate: 1 }],
    towers: [{ type: 'sun', x: 1, y: 1 }],
  };
  await visitGame(page);
  await new EditorPage(page).drop({ 'ambush.json': JSON.stringify(level) });
  await started(page, 'Ambush');
  await page.clock.runFor(400);
  await expect(page.locator('#score')).toContainText('Kills 1');

  for (const [name, text] of Object.entries({
    'cut.json': '{',
    'other.json': '[]',
    'roadless.json': JSON.stringify({ format: 'marchline', grid: level.grid }),
  })) {
    await pick(page, name, Buffer.from(text));
    await expect(page.getByRole('alert')).toContainText(`Cannot play ${name}: `);
  }
  await page.clock.runFor(1000);
  await expect(page.locator('#score')).toContainText('Kills 2');
  await expect(page.locator('canvas')).toHaveCount(1);
});
