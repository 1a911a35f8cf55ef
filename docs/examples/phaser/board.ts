import { createFollower } from 'marchline/core';
import type { Level } from './battle.ts';

/** Paints the ground once, `cell` pixels to a cell. */
export function paintBoard(level: Level, cell: number): HTMLCanvasElement {
  const { width, height } = level.grid;
  const canvas = Object.assign(document.createElement('canvas'), { width: width * cell, height: height * cell });
  const pen = canvas.getContext('2d')!;
  pen.scale(cell, cell);
  const colors = new Map(level.tiles?.types?.map(({ symbol, color }) => [symbol, color]));
  for (let y = 0; y < height; y++) {
    const row = Array.from(level.tiles?.rows?.[y] ?? '');
    for (let x = 0; x < width; x++) {
      pen.fillStyle = colors.get(row[x] ?? '') ?? '#6aa35a';
      pen.fillRect(x, y, 1, 1);
      pen.fillStyle = (x + y) % 2 ? '#10203018' : '#10203024';
      pen.fillRect(x, y, 1, 1);
    }
  }

  // Scouts tread the road, so it has the curves, forks and teleports that enemies will take.
  pen.fillStyle = '#e2c995';
  for (const path of level.paths?.filter(({ waypoints }) => waypoints?.length) ?? []) {
    for (let index = 0; index < 8; index++) {
      const scout = createFollower(level, { speed: 1, path: path.id, index });
      for (; scout.alive && scout.time < 500; scout.advance(0.1)) {
        pen.beginPath();
        pen.arc(scout.x + 0.5, scout.y + 0.5, 0.36, 0, 2 * Math.PI);
        pen.fill();
      }
    }
  }
  return canvas;
}
