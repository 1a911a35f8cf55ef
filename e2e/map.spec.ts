import { expect, test, type EditorPage } from './support/editor.ts';

/** The red, green, blue and alpha at a point on one of the map's layers, which count from the bottom. */
async function pixelAt(editor: EditorPage, layer: number, [x, y]: [number, number]) {
  const camera = await editor.camera();
  const at = [camera.x + x * camera.zoom, camera.y + y * camera.zoom];
  return editor.map
    .locator('canvas')
    .nth(layer)
    .evaluate((canvas: HTMLCanvasElement, [left, top]) => {
      const copy = new OffscreenCanvas(1, 1).getContext('2d')!;
      copy.drawImage(canvas, -Math.round(left * devicePixelRatio), -Math.round(top * devicePixelRatio));
      return [...copy.getImageData(0, 0, 1, 1).data];
    }, at);
}

test('an empty level invites without taking a click, and a fork’s labels lie over its enemies', async ({
  editor,
  page,
}) => {
  await editor.newLevel();
  const choose = editor.button('Choose a map, scene or image…');
  const [box, [, mapTop]] = [(await choose.boundingBox())!, await editor.screen([0, -0.5])];
  expect(box.y + box.height).toBeLessThanOrEqual(mapTop);
  await expect(page.getByText('Click anywhere to draw a path')).toBeVisible();
  await editor.click([9, 5]);
  await expect(choose).toHaveCount(0);
  await editor.click([12, 5], [19, 5]);
  await editor.press('Enter');
  await editor.draw([12, 5], [12, 11]);
  const { zoom } = await editor.camera();
  await expect.poll(async () => (await pixelAt(editor, 2, [12 + 42 / zoom, 5]))[3]).toBeGreaterThan(200);
});

test('art is bare until a tool needs the tiles, and turns with the level', async ({ editor, page }) => {
  const [red, blue] = [
    [255, 0, 0, 255],
    [0, 0, 255, 255],
  ];
  const image = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 1 });
    canvas.getContext('2d')!.putImageData(new ImageData(Uint8ClampedArray.of(255, 0, 0, 255, 0, 0, 255, 255), 2), 0, 0);
    return canvas.toDataURL();
  });
  const types = ['a', 'b', 'c', 'd'].map((symbol) => ({ symbol, buildable: false }));
  await editor.open({
    name: 'Art',
    grid: { width: 4, height: 2 },
    background: { image },
    tiles: { types, rows: ['abcd'] },
  });
  await expect.poll(() => pixelAt(editor, 0, [0, 0])).toEqual(red);
  await editor.press('b');
  await expect(page.getByRole('group', { name: 'Tile types' })).toHaveText('RoadBuildableBlocked');
  await expect.poll(() => pixelAt(editor, 0, [0, 0])).not.toEqual(red);
  await editor.press('v', 'Shift+R');
  await expect.poll(() => pixelAt(editor, 0, [0, 3])).toEqual(blue);
  expect(await pixelAt(editor, 0, [1, 0])).toEqual(red);
});
