import { createFollower } from 'marchline/core';
import { draw, INK } from './art.ts';
import type { Level } from './battle.ts';

/** Paints the tiles, the roads and the markers once, `cell` pixels to a cell. */
export function paintBoard(level: Level, cell: number): HTMLCanvasElement {
  return draw(level.grid.width * cell, level.grid.height * cell, (pen) => {
    pen.scale(cell, cell);
    // A whole number is the middle of a cell.
    pen.translate(0.5, 0.5);
    // Over the level's own art, tiles and roads are only a tint.
    pen.globalAlpha = level.background ? 0.25 : 1;
    paintTiles(pen, level);
    paintRoads(pen, level);
    pen.globalAlpha = 1;
    paintMarkers(pen, level);
  });
}

function paintTiles(pen: CanvasRenderingContext2D, { grid, tiles }: Level): void {
  const colors = new Map(tiles?.types?.map(({ symbol, color }) => [symbol, color]));
  for (let y = 0; y < grid.height; y++) {
    const row = Array.from(tiles?.rows?.[y] ?? '');
    for (let x = 0; x < grid.width; x++) {
      for (const color of [colors.get(row[x] ?? ''), (x + y) % 2 ? '#10203018' : '#10203024']) {
        pen.fillStyle = color ?? 'transparent';
        pen.fillRect(x - 0.5, y - 0.5, 1, 1);
      }
    }
  }
}

/** Scouts tread the road, so it has the curves, forks and teleports that enemies will take. Flyers leave none. */
function paintRoads(pen: CanvasRenderingContext2D, level: Level): void {
  const flyers = new Set(level.enemies?.filter(({ flying }) => flying).map(({ id }) => id));
  const groups = level.waves?.flatMap((wave) => wave.groups ?? []) ?? [];
  const walked = new Set(groups.filter(({ enemy }) => !flyers.has(enemy)).map(({ path }) => path));
  const road = new Path2D();
  for (const path of level.paths?.filter(({ id, waypoints }) => walked.has(id) && waypoints?.length) ?? []) {
    for (let index = 0; index < 8; index++) {
      const scout = createFollower(level, { speed: 1, path: path.id, index });
      for (let { x, y } = scout; scout.alive && scout.time < 500; { x, y } = scout) {
        scout.advance(0.1);
        if (Math.hypot(scout.x - x, scout.y - y) > 1) continue;
        road.moveTo(x, y);
        road.lineTo(scout.x, scout.y);
      }
    }
  }
  Object.assign(pen, { strokeStyle: '#e2c995', lineWidth: 0.72, lineCap: 'round' }).stroke(road);
}

function paintMarkers(pen: CanvasRenderingContext2D, { markers = [] }: Level): void {
  for (const { kind, name = '', x, y, width, height } of markers) {
    const [across, down] = [(width || 1) - 0.1, (height || 1) - 0.1];
    pen.beginPath();
    pen.roundRect(x - across / 2, y - down / 2, across, down, 0.2);
    Object.assign(pen, { fillStyle: kind === 'slot' ? '#b9b09c' : '#ffd45e55', strokeStyle: INK, lineWidth: 0.03 });
    pen.fill();
    pen.stroke();
    Object.assign(pen, { fillStyle: INK, font: 'bold 0.25px sans-serif', textAlign: 'center' }).fillText(name, x, y);
  }
}
