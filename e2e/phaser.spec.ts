import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { encode } from 'fast-png';
import { build, preview, type PreviewServer } from 'vite';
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

/** Phaser loads its textures and the level's art in real time, and needs frames in between. */
async function started(page: Page, name: string) {
  await expect(page.getByRole('heading')).toHaveText(name);
  await expect
    .poll(async () => {
      await page.clock.runFor(20);
      return page.evaluate(() => window.game.scene.scenes[0]?.scene.isActive());
    })
    .toBe(true);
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

/** What the game's canvas shows at a place, in cells, as `#rrggbb`. */
function colorAt(page: Page, place: { x: number; y: number }) {
  return page.evaluate(({ x, y }) => {
    const { cell } = window.game.scene.scenes[0];
    const { data } = window.game.canvas.getContext('2d').getImageData((x + 0.5) * cell, (y + 0.5) * cell, 1, 1);
    return `#${[data[0], data[1], data[2]].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
  }, place);
}

/** A square picture whose left half has one colour and whose right half has another. */
function halves(...colors: [string, string]) {
  const row = colors.map((color) => color.slice(1).repeat(8)).join('');
  const png = encode({ width: 16, height: 16, channels: 3, data: Buffer.from(row.repeat(16), 'hex') });
  return `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
}

/** Drops a level in which one enemy walks slowly down the map's third column, and plays a second of it. */
async function playWalk(page: Page, parts: object) {
  const level = {
    format: 'marchline',
    version: 2,
    name: 'Walk',
    grid: { width: 8, height: 6 },
    paths: [{ id: 'road', waypoints: [1, 5].map((y) => ({ x: 2, y })) }],
    waves: [{ groups: [{ enemy: 'blob', path: 'road' }] }],
    ...parts,
  };
  await visitGame(page);
  await pick(page, 'walk.json', Buffer.from(JSON.stringify(level)));
  await started(page, 'Walk');
  await page.clock.runFor(1000);
  return (await look(page)).enemies[0];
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

for (const [plan, name, outcome] of [
  ['mixed', 'Mixed towers', 'Victory'],
  ['cannons', 'All cannons', 'Defeat'],
]) {
  test(`Lantern Pass ends with the lives, gold and kills of its report: ${name}`, async ({ page }) => {
    const command = ['dist/lib/cli/main.js', 'report', 'public/examples/lantern-pass.json', '--json', '--plan', plan];
    const { verdict, waves } = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
    const kills = waves.reduce((sum, { killed }) => sum + killed, 0);
    await visitGame(page);
    await page.getByLabel('Plan').selectOption(name);
    await started(page, 'Lantern Pass');
    await page.evaluate(() => {
      for (let second = 0; second < 300; second++) window.game.scene.scenes[0].update(0, 1000);
    });
    await expect(page.locator('#score')).toHaveText(
      `Wave 10 of 10 · Lives ${verdict.lives} · Gold ${waves.at(-1).gold} · Kills ${kills} · ${outcome}`,
    );
  });
}

test('a level’s background lies where the level says, and a sprite faces the way that it walks', async ({ page }) => {
  const { x, y } = await playWalk(page, {
    background: { image: halves('#ff0000', '#0000ff'), x: 4, y: 2, width: 4, height: 4 },
    enemies: [{ id: 'blob', speed: 0.5, size: 1, sprite: halves('#ff00ff', '#00ffff') }],
  });
  expect([await colorAt(page, { x, y: y - 0.3 }), await colorAt(page, { x, y: y + 0.3 })]).toEqual([
    '#ff00ff',
    '#00ffff',
  ]);
  expect(await colorAt(page, { x, y: y + 0.6 })).not.toBe('#00ffff');
  // The chequering darkens the art a little.
  expect(await colorAt(page, { x: 4, y: 2 })).toMatch(/^#f.0.0.$/);
  expect(await colorAt(page, { x: 7, y: 5 })).toMatch(/^#0.0.f.$/);
  expect(await colorAt(page, { x: 4, y: 1 })).toMatch(/^#6.[9a].5.$/);
  await expect(page.getByLabel('Plan')).toBeHidden();
});

test('with no art, tiles, roads, enemies, towers, shots and effects are drawn by their looks', async ({ page }) => {
  const frost = { range: 9, damage: 1, rate: 0.8, shotSpeed: 5, slow: { factor: 0.5, duration: 9 } };
  const enemy = await playWalk(page, {
    tiles: { types: [{ symbol: '~', color: '#0000ff' }], rows: ['~'] },
    enemies: [{ id: 'blob', speed: 0.5, size: 1, color: '#123456', shape: 'square' }],
    towerTypes: [
      { id: 'frost', ...frost, color: '#fedcba', upgrades: [{ to: 'frost2' }] },
      { id: 'frost2', ...frost },
    ],
    towers: [{ type: 'frost', x: 6, y: 1 }],
    plans: [{ steps: [{ do: 'upgrade', type: 'frost2', x: 6, y: 1, at: 1.2 }] }],
  });
  expect(await colorAt(page, { x: 0, y: 0 })).toMatch(/^#0.0.e.$/);
  expect(await colorAt(page, { x: 2, y: 4 })).toBe('#e2c995');
  expect(await colorAt(page, { x: enemy.x + 0.28, y: enemy.y - 0.28 })).toBe('#123456');
  expect(await colorAt(page, { x: enemy.x + 0.5, y: enemy.y })).toBe('#aeeaff');

  await page.clock.runFor(500);
  const [shot] = await page.evaluate(() => window.game.scene.scenes[0].match.battle.shots);
  expect(shot.x).toBeLessThan(5.5);
  expect(await colorAt(page, shot)).toBe('#fedcba');
  expect([await colorAt(page, { x: 6, y: 1 }), await colorAt(page, { x: 6, y: 0.6 })]).toEqual(['#fedcba', '#ffd45e']);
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
