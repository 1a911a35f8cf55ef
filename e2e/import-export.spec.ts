import { expect, test } from './support/editor.ts';

const tiledMap = (objects: string, tiles = '1,1,1,1,\n2,2,2,1,\n1,1,2,2') => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="ground" tilewidth="16" tileheight="16" tilecount="2" columns="2"><image source="art/ground.png" width="32" height="16"/></tileset>
 <layer id="1" name="Ground" width="4" height="3"><data encoding="csv">${tiles}</data></layer>
 <objectgroup id="2" name="Paths">${objects}</objectgroup>
</map>`;
const polyline = (name: string, y: number) =>
  `<object name="${name}" x="8" y="${y}"><polyline points="0,0 32,0 48,16"/></object>`;

test('paths of a Tiled map are chosen, ordered, reversed and closed, and saving never writes the map', async ({
  editor,
}) => {
  await editor.drop({ 'keep.tmx': tiledMap(polyline('upper', 8) + polyline('lower', 24) + polyline('spare', 40)) });
  await editor.dialog.getByRole('checkbox', { name: /spare/ }).uncheck();
  await editor.button('Move lower up').click();
  await editor.button('Reverse lower').click();
  await editor.button('Close upper into a loop').click();
  await editor.button('Import').click();
  const { paths } = await editor.level();
  expect(paths).toMatchObject([
    {
      name: 'lower',
      waypoints: [
        { x: 3, y: 2 },
        { x: 2, y: 1 },
        { x: 0, y: 1 },
      ],
    },
    { name: 'upper', waypoints: [{ x: 0, y: 0 }, {}, { links: [{ to: paths[1].waypoints[0].id }] }] },
  ]);
  expect((await editor.downloadBy(() => editor.press('Control+s'))).name).toMatch(/\.json$/);
});

test('a map’s art comes along with its tileset image, and its painted road is traced', async ({ editor, page }) => {
  const tileset = await page.evaluate(() => {
    const ctx = Object.assign(document.createElement('canvas'), { width: 32, height: 16 }).getContext('2d')!;
    ['#00ff00', '#ff0000'].forEach((fillStyle, i) => Object.assign(ctx, { fillStyle }).fillRect(i * 16, 0, 16, 16));
    return ctx.canvas.toDataURL().split(',')[1];
  });
  await editor.drop({ 'painted.tmx': tiledMap('') });
  await expect(editor.dialog).toContainText('add or drop "art/ground.png"');
  await editor.drop({ 'Ground.png': Buffer.from(tileset, 'base64') });
  await expect(editor.dialog).not.toContainText('add or drop');
  await editor.dialog.getByRole('img', { name: 'Preview' }).locator('canvas').click();
  await editor.button('Import').click();
  expect(await editor.points()).toEqual([
    [
      [0, 1],
      [2, 1],
      [2, 2],
      [3, 2],
    ],
  ]);

  const pixels = await page.evaluate(
    async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const ctx = document.createElement('canvas').getContext('2d')!;
      ctx.drawImage(image, 0, 0);
      return [8, 24].map((y) => [...ctx.getImageData(8, y, 1, 1).data]);
    },
    (await editor.level()).background.image,
  );
  expect(pixels).toEqual([
    [0, 255, 0, 255],
    [255, 0, 0, 255],
  ]);
});

test('a Godot scene takes its curve from the resource that is dropped with it', async ({ editor }) => {
  await editor.drop({
    'bend.tres':
      '[gd_resource type="Curve2D" format=3]\n[resource]\n_data = {"points": PackedVector2Array(0, 0, 64, 0, 16, 16, 0, 0, 0, 0, 208, 144)}',
    'ford.tscn':
      '[gd_scene format=3]\n[ext_resource type="Curve2D" path="res://curves/bend.tres" id="1"]\n[node name="Road" type="Path2D"]\nposition = Vector2(32, 0)\ncurve = ExtResource("1")',
  });
  await editor.button('Import').click();
  expect((await editor.level()).paths).toMatchObject([
    {
      name: 'Road',
      waypoints: [
        { x: 1, y: 0, out: { x: 2, y: 0 } },
        { x: 7, y: 4 },
      ],
    },
  ]);
});

test("a world's path is taken from its spawn, at the scale that the designer gives", async ({ editor }) => {
  const marker = (name: string, parent: string, x: number, z: number) =>
    `[node name="${name}" type="Marker3D" parent="${parent}"]\ntransform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, ${x}, 0, ${z})\n`;
  await editor.drop({
    'ford.tscn':
      '[gd_scene format=3]\n[node name="Ford" type="Node3D"]\n[node name="Road" type="Node3D" parent="."]\n' +
      marker('A', 'Road', 20, 0) +
      marker('B', 'Road', 20, 10) +
      marker('Spawn', '.', 0, 0),
  });
  await editor.dialog.getByRole('checkbox', { name: 'Spawn+Road' }).check();
  await editor.dialog.getByLabel('Units a cell').fill('5');
  await editor.button('Import').click();
  expect(await editor.level()).toMatchObject({
    grid: { tileSize: 32 },
    paths: [
      {
        waypoints: [
          { x: 2, y: 2 },
          { x: 6, y: 2 },
          { x: 6, y: 4 },
        ],
      },
    ],
  });
});

test('pasted code is imported in the units that the designer gives', async ({ editor, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() =>
    navigator.clipboard.writeText(
      'path.Add(new Vector2(128, 0));\npath.Add(new Vector2(128, 320));\npath.Add(new Vector2(448, 320));',
    ),
  );
  await editor.press('Control+v');
  await editor.dialog.getByRole('radio', { name: 'Pixels' }).check();
  await editor.dialog.getByLabel('Tile size').fill('64');
  await editor.dialog.getByRole('radio', { name: 'Top-left' }).check();
  await editor.button('Import').click();
  expect(await editor.points()).toEqual([
    [
      [2, 0],
      [2, 5],
      [7, 5],
    ],
  ]);
});

test('fractions and y-up are offered where they apply, and the level follows them', async ({ editor }) => {
  await editor.drop({ 'road.json': '{"path": [[0, 0.25], [0.5, 0.25], [0.5, 1]]}' });
  await expect(editor.dialog.getByRole('radio', { name: 'Fractions' })).toBeChecked();
  await editor.dialog.getByLabel('Map width').fill('12');
  await editor.dialog.getByLabel('Map height').fill('8');
  await editor.dialog.getByRole('checkbox', { name: 'Y runs up' }).check();
  await expect(editor.dialog).toContainText('12 × 8 cells');
  await editor.button('Import').click();
  expect(await editor.points()).toEqual([
    [
      [-0.5, 5.5],
      [5.5, 5.5],
      [5.5, -0.5],
    ],
  ]);

  await editor.drop({ 'maze.txt': '#####\nS   #\n### E\n#####' });
  await expect(editor.dialog.getByLabel('Tile size')).toBeVisible();
  await expect(editor.dialog).not.toContainText('Y runs up');
});

test('points that code multiplies keep their factor in pixels', async ({ editor }) => {
  await editor.drop({ 'Level.cs': 'path.Add(new Vector2(2, 0) * 32);\npath.Add(new Vector2(2, 5) * 32);' });
  await expect(editor.dialog).toContainText('the numbers as cells');
  await editor.dialog.getByRole('radio', { name: 'Pixels' }).check();
  await expect(editor.dialog).not.toContainText('the numbers as cells');
  await editor.dialog.getByRole('radio', { name: 'Top-left' }).check();
  await editor.dialog.getByLabel('Tile size').fill('16');
  await editor.button('Import').click();
  expect(await editor.points()).toEqual([
    [
      [4, 0],
      [4, 10],
    ],
  ]);
});

test('the options of a routes export show in its preview, and stay with the level', async ({ editor, page }) => {
  await editor.openExample('Winding road');
  const text = await editor.exportText('Routes', 'JSON', 'Pixels', 'Top-left');
  const { points } = JSON.parse(text).routes[0];
  expect([points[0], points.at(-1)]).toMatchObject([
    { x: 64, y: 0 },
    { x: 224, y: 224 },
  ]);
  await page.reload();
  expect(await editor.exportText('Routes')).toBe(text);
  await editor.openExample('Patrol');
  expect(JSON.parse(await editor.exportText('Routes')).routes[0].points[1]).toMatchObject({ x: 7, y: 0 });
});

test('the export dialog offers the C# loader and a picture of the map', async ({ editor, page }) => {
  await editor.button('Export').click();
  await page.getByRole('radio', { name: 'XML' }).check();
  // The showcase has a fork, so the loader is offered only with the file that it can read.
  await expect(page.getByRole('link', { name: 'C# loader' })).toHaveCount(0);
  await editor.button('Switch to routes').click();
  expect((await editor.downloadBy(() => page.getByRole('link', { name: 'C# loader' }).click())).name).toBe(
    'Marchline.cs',
  );
  await page.getByRole('radio', { name: 'Picture' }).check();
  const { bytes } = await editor.downloadBy(() => editor.button('Download').click());
  expect([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([
    'PNG',
    24 * 32,
    13 * 32,
  ]);
});
