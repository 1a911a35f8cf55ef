import { test, expect } from '@playwright/test';
import { readLevel, writeLevel } from '../src/formats/index.ts';
import { example } from './support/editor.ts';

test('Phaser makes the layer of a Tiled JSON export, and reads its tiles and objects', async ({ page }) => {
  const level = readLevel(example('lantern-pass.json')).level!;
  const { types, rows } = level.tiles!;
  const complaints: string[] = [];
  page.on('console', (message) => {
    if (['warning', 'error'].includes(message.type())) complaints.push(message.text());
  });
  await page.addScriptTag({ path: 'node_modules/phaser/dist/phaser.min.js' });

  const read = await page.evaluate(async (text) => {
    const Phaser = window['Phaser'];
    const scene: Phaser.Scene = await new Promise((resolve) => {
      function preload(this: Phaser.Scene) {
        this.load.tilemapTiledJSON('level', JSON.parse(text));
      }
      function create(this: Phaser.Scene) {
        resolve(this);
      }
      window['game'] = new Phaser.Game({ type: Phaser.CANVAS, audio: { noAudio: true }, scene: { preload, create } });
    });
    const map = scene.make.tilemap({ key: 'level' });
    const { layer } = map.createLayer('Tiles', map.tilesets)!;
    return {
      tiles: layer.data.map((row) => row.map(({ index, properties }) => [index, properties.buildable])),
      paths: map
        .getObjectLayer('Paths')!
        .objects.map(({ name, x, y, polyline }) => ({ name, x, y, points: polyline!.length })),
      markers: map.getObjectLayer('Markers')!.objects.map(({ type }) => type),
    };
  }, writeLevel(level, 'tmj').text);

  const tileOf = (symbol: string) => {
    const index = types.findIndex((type) => type.symbol === symbol);
    return [index + 1, types[index].buildable];
  };
  expect(read.tiles).toEqual(rows.map((row) => Array.from(row, tileOf)));
  const [{ name, waypoints }] = level.paths;
  const [x, y] = [waypoints[0].x, waypoints[0].y].map((cells) => (cells + 0.5) * level.grid.tileSize);
  expect(read.paths[0]).toEqual({ name, x, y, points: waypoints.length });
  expect(read.markers).toEqual(level.markers!.map(({ kind }) => kind));
  expect(complaints).toEqual([]);
});
