// Expects marchline.js beside it, and level.json beside your page.
import * as Phaser from 'phaser';
import { createSpawner } from './marchline.js';

const level = await (await fetch('level.json')).json();
const [spawner, dots] = [createSpawner(level), new Map()];
const { width, height, tileSize = 32 } = level.grid;
const pixels = (cells) => (cells + 0.5) * tileSize;

function update(_time, ms) {
  for (const enemy of dots.keys()) enemy.advance(ms / 1000);
  for (const spawn of spawner.advance(ms / 1000)) dots.set(spawn.follow(), this.add.circle(0, 0, 8, 0xff0000));
  for (const [enemy, dot] of dots) {
    dot.setPosition(pixels(enemy.x), pixels(enemy.y));
    if (enemy.alive) continue;
    spawner.remove(enemy);
    dots.delete(enemy);
    dot.destroy();
  }
}
export const game = new Phaser.Game({ width: width * tileSize, height: height * tileSize, scene: { update } });
