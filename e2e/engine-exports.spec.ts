import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { EVERY_NAME, EVERY_SHAPE, pointsAlong, straying, walkedLines } from '../src/formats/geometry/testing/levels.ts';
import { writeLevel } from '../src/formats/index.ts';
import { expect, test, type EditorPage } from './support/editor.ts';

const radio = (editor: EditorPage, name: string) => editor.dialog.getByRole('radio', { name, exact: true });

async function starterKit(editor: EditorPage, engine: string) {
  await radio(editor, engine).check();
  const { bytes } = await editor.downloadBy(() => editor.button('Download all').click());
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, content]) => [name, strFromU8(content)]));
}

test('an engine gets its files, is remembered, and leaves the level alone', async ({ editor, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await editor.openExample('Winding road');
  const before = await editor.level();
  await editor.button('Export').click();

  const godot = await starterKit(editor, 'Godot');
  expect(Object.keys(godot)).toEqual(['routes.json', 'marchline.gd', 'sample.gd']);
  expect(JSON.parse(godot['routes.json']).routes[0].points[0]).toMatchObject({ x: 80, y: 16 });
  expect(godot['marchline.gd']).toBe(readFileSync('public/runtime/marchline.gd', 'utf8'));
  await editor.button('Copy the sample').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(godot['sample.gd']);

  await radio(editor, 'MonoGame').check();
  await radio(editor, 'Code').check();
  await radio(editor, 'Centre').check();
  await expect(editor.dialog.getByLabel('File text')).toHaveValue(/Enqueue\(new Vector2\(2\.5f, 0\.5f\) \* 32\);/);

  await radio(editor, 'Unity').check();
  await page.reload();
  await editor.button('Export').click();
  await expect(radio(editor, 'Unity')).toBeChecked();
  const { name, bytes } = await editor.downloadBy(() => editor.button('Download routes.xml').click());
  expect([name, bytes.toString()]).toEqual(['routes.xml', expect.stringMatching(/units="cells"[^>]* yAxis="up"/)]);
  await editor.press('Escape');
  expect(await editor.level()).toEqual(before);
});

test('the starter kit for Phaser walks an enemy down the road', async ({ editor, context }) => {
  await editor.openExample('Winding road');
  await editor.button('Export').click();
  const files = await starterKit(editor, 'Phaser');
  // A plain server, of the kit's folder with Phaser installed in it.
  const game = await context.newPage();
  await game.route('**/game/**', (route) => {
    const name = route.request().url().split('/game/')[1];
    if (name.startsWith('node_modules/phaser/')) return route.fulfill({ path: name });
    return route.fulfill({ body: files[name], contentType: name.endsWith('.html') ? 'text/html' : 'text/javascript' });
  });
  await game.goto('game/index.html');
  const { grid, paths } = JSON.parse(files['level.json']);
  await expect(game.locator('canvas')).toHaveAttribute('width', String(grid.width * 32));
  await game.addScriptTag({ type: 'module', content: "import { game } from './sample.js'; window.game = game;" });
  await game.waitForFunction(() => window.game?.scene.scenes[0]?.scene.isActive());
  const dots = await game.evaluate(() => {
    const [scene] = window.game.scene.scenes;
    window.game.loop.stop();
    for (let frame = 0; frame < 20; frame++) scene.update(0, 100);
    return scene.children.list.map(({ x, y }) => ({ x: x / 32 - 0.5, y: y / 32 - 0.5 }));
  });
  expect(dots[0].y).toBeGreaterThan(0.5);
  expect(straying(dots, paths[0].waypoints)).toBeLessThan(1e-6);
});

test('a browser draws an SVG export where enemies walk, and its names as text', async ({ page }) => {
  const show = (text: string) => page.goto(`data:image/svg+xml,${encodeURIComponent(text)}`);
  const parts = Array.from({ length: 301 }, (_, i) => i / 300);
  await show(writeLevel(EVERY_SHAPE, 'svg').text);
  expect(await page.locator('svg').boundingBox()).toMatchObject({ width: 24 * 48, height: 18 * 48 });
  const drawn = await page
    .locator('path')
    .evaluateAll(
      (paths: SVGPathElement[], along) =>
        paths.map((path) =>
          along
            .map((part) => path.getPointAtLength(part * path.getTotalLength()).matrixTransform(path.getCTM()!))
            .map(({ x, y }) => ({ x: x / 48 - 0.5, y: y / 48 - 0.5 })),
        ),
      parts,
    );
  const walked = walkedLines(EVERY_SHAPE);
  expect(drawn).toHaveLength(walked.length);
  walked.forEach((line, route) => {
    expect(straying(drawn[route], line)).toBeLessThan(0.01);
    const apart = pointsAlong(line, parts).map(({ x, y }, i) =>
      Math.hypot(x - drawn[route][i].x, y - drawn[route][i].y),
    );
    expect(Math.max(...apart)).toBeLessThan(0.02);
  });

  await show(writeLevel(EVERY_NAME, 'svg').text);
  await expect(page.locator('path')).toHaveCount(EVERY_NAME.paths.length);
  await expect(page.locator('script')).toHaveCount(0);
  const names = EVERY_NAME.paths.map(({ name }) => name).filter(Boolean);
  expect(await page.locator('text').allTextContents()).toEqual(expect.arrayContaining(names));
});
