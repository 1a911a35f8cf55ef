import { encode } from 'fast-png';
import type { Level, Waypoint } from '../../../level/schema.ts';
import { importLevel, type ImportOptions } from '../../import/importLevel.ts';
import { surveyFile } from '../../import/surveyFile.ts';
import { updateLevel, type UpdateChoices } from '../updateLevel.ts';

export interface Sketch {
  width?: number;
  height?: number;
  /** A digit a cell: 1 is grass, 2 road, and the others have no class. */
  rows?: string[];
  /** By name, as `0,1 5,1`. A name that ends in `*` is a polygon. */
  paths?: Record<string, string>;
  /** As `name@3,4`, or `3,4` for one with no name. */
  slots?: string[];
  /** In place of the embedded tileset. */
  tileset?: string;
}

export const TILESET = `name="land" tilewidth="4" tileheight="4" tilecount="4" columns="4"><image source="land.png" width="16" height="4"/><tile id="0" type="grass"/><tile id="1" type="road"/></tileset>`;

/** Four tiles of one colour each. */
export function landPng(grass = [0, 200, 0]) {
  const colors = [grass, [200, 150, 90], [0, 0, 255], [90, 90, 90]];
  const data = Uint8Array.from({ length: 16 * 4 * 3 }, (_, i) => colors[Math.floor(((i / 3) % 16) / 4)]![i % 3]!);
  return encode({ width: 16, height: 4, channels: 3, data });
}

const pixels = (cell: string) => cell.split(',').map((n) => (Number(n) + 0.5) * 4);

export function tmx({ rows, width = rows?.[0]?.length ?? 12, height = rows?.length ?? 10, ...sketch }: Sketch) {
  const { paths = {}, slots = [], tileset = `<tileset firstgid="1" ${TILESET}` } = sketch;
  const lines = Object.entries(paths).map(([name, cells], i) => {
    const shape = `<${name.endsWith('*') ? 'polygon' : 'polyline'} points="${cells.split(' ').map(pixels).join(' ')}"/>`;
    return `<object id="${i + 1}" name="${name.replace('*', '')}" x="0" y="0">${shape}</object>`;
  });
  const points = slots.map((slot, i) => {
    const [cell = '', name = ''] = slot.split('@').toReversed();
    const [x, y] = pixels(cell);
    return `<object id="${i + 100}" name="${name}" type="slot" x="${x}" y="${y}"><point/></object>`;
  });
  const data = rows && `<data encoding="csv">${Array.from(rows.join('')).join()}</data>`;
  return `<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="4" tileheight="4">
${rows ? `${tileset}<layer name="Land" width="${width}" height="${height}">${data}</layer>` : ''}
<objectgroup name="Paths">${lines.join('')}</objectgroup><objectgroup name="Slots">${points.join('')}</objectgroup></map>`;
}

export function imported(map: Sketch | string, options: ImportOptions = {}): Level {
  return importLevel(typeof map === 'string' ? map : tmx(map), { markers: true, ...options }).level!;
}

export function updated(level: Level, map: Sketch | string, choices?: UpdateChoices) {
  return updateLevel(level, surveyFile(typeof map === 'string' ? map : tmx(map)).survey!, choices);
}

/** Each path as `p1@0,1 p2@5,1`. */
export function shapes({ paths }: Level): string[] {
  return paths.map(({ waypoints }) => waypoints.map(({ id, x, y }) => `${id}@${x},${y}`).join(' '));
}

export function withWaypoint(level: Level, id: string, patch: Partial<Waypoint>): Level {
  const paths = level.paths.map((path) => ({
    ...path,
    waypoints: path.waypoints.map((waypoint) => (waypoint.id === id ? { ...waypoint, ...patch } : waypoint)),
  }));
  return { ...level, paths };
}

/** With a tower at the first place, and a plan that builds at each of the others. */
export function withTowers(level: Level, ...places: [number, number][]): Level {
  const [tower, ...built] = places.map(([x, y]) => ({ type: 'archer', x, y }));
  return {
    ...level,
    towerTypes: [{ id: 'archer', name: 'Archer', range: 3, damage: 10, rate: 1, cost: 0 }],
    towers: [{ id: 't1', ...tower! }],
    plans: [{ id: 'plan1', name: 'Rush', steps: built.map((step) => ({ do: 'build', at: 0, ...step })) }],
  };
}
