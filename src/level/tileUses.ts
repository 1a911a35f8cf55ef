import { GRASS, ROAD } from './edits/tiles.ts';
import type { Level, TileType } from './schema.ts';

/** What a tile means to a battle. Over art, that is all that is shown of it. */
export interface TileUse extends Pick<TileType, 'name' | 'walkable' | 'buildable'> {
  /** For a type that is made for this use. */
  color: string;
  tip: string;
  /** What it lays over the art, as red, green, blue and alpha from 0 to 255. */
  wash: readonly [number, number, number, number];
  /** SVG lines in a cell 20 across, which tell it from the others without colour. */
  mark: string;
}

export const TILE_USES: readonly TileUse[] = [
  {
    name: 'Road',
    walkable: true,
    buildable: false,
    color: ROAD.color!,
    tip: 'Paths may cross it, and no tower may stand on it',
    wash: [255, 244, 214, 70],
    mark: 'M6 6h.01M14 6h.01M6 14h.01M14 14h.01',
  },
  {
    name: 'Buildable',
    walkable: false,
    buildable: true,
    color: GRASS.color!,
    tip: 'Towers may stand on it, and no path may cross it',
    wash: [98, 230, 165, 24],
    mark: 'M7.5 10h5M10 7.5v5',
  },
  {
    name: 'Blocked',
    walkable: false,
    buildable: false,
    color: '#8d948f',
    tip: 'For neither paths nor towers',
    wash: [22, 26, 35, 110],
    mark: 'M7 7l6 6M13 7l-6 6',
  },
  {
    name: 'Open ground',
    walkable: true,
    buildable: true,
    color: '#b08968',
    tip: 'For both paths and towers',
    wash: [0, 0, 0, 0],
    mark: 'M12.2 10a2.2 2.2 0 0 1-4.4 0a2.2 2.2 0 0 1 4.4 0',
  },
];

export function tileUseOf({ walkable, buildable }: TileType): TileUse {
  return TILE_USES.find((use) => use.walkable === walkable && use.buildable === buildable)!;
}

/** Whether a background shows what the ground looks like, so that the tiles need not. */
export function hasArt({ background }: Level): boolean {
  return background !== undefined && background.opacity > 0;
}
