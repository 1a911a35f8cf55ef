import type { Page } from '@playwright/test';

const TILE = 32;
const SYMBOLS = '.#~T*';
const ROWS = [
  'TTT..*...~~...TT',
  'T........~~.*..T',
  '#####....~~.....',
  '..*.#..#######..',
  'T...#..#.~~..#..',
  'T...####.~~..###',
  '....#..*.~~..#..',
  '.*..##########.T',
  'TT......~~~..*TT',
  'TTT..T..~~~..TTT',
];

/** One tile for each of SYMBOLS: grass, road, water, a tree and flowers. */
function paintTileset(tile: number): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: tile * 5, height: tile });
  const ctx = canvas.getContext('2d')!;
  // Colour, x, y, width and height, in sixteenths of a tile.
  const grass = '#78b159 0 0 16 16, #67a04b 3 3 1 2, #67a04b 11 10 1 2, #8cc269 7 13 2 1';
  const tiles = [
    grass,
    '#d9b77e 0 0 16 16, #c5a068 2 4 2 1, #c5a068 10 11 2 1, #e8cc9b 9 3 1 1',
    '#4a9fd4 0 0 16 16, #86c6ec 2 4 4 1, #86c6ec 9 11 4 1',
    `${grass}, #6b4a2f 7 11 2 4, #2f6b40 2 4 12 6, #2f6b40 4 1 8 11, #458a50 5 3 5 4`,
    `${grass}, #fff3c4 5 6 2 2, #ffd23f 11 3 2 2, #ff9db5 8 10 2 2`,
  ];
  tiles.forEach((boxes, index) => {
    ctx.setTransform(tile / 16, 0, 0, tile / 16, index * tile, 0);
    for (const [colour, x, y, width, height] of boxes.split(', ').map((box) => box.split(' '))) {
      ctx.fillStyle = colour;
      ctx.fillRect(Number(x), Number(y), Number(width), Number(height));
    }
  });
  return canvas.toDataURL().split(',')[1];
}

function polyline(name: string, cells: string): string {
  const points = cells.replace(/\d+/g, (cell) => String((Number(cell) + 0.5) * TILE));
  return `<object name="${name}" x="0" y="0"><polyline points="${points}"/></object>`;
}

/** A small Tiled map and its tileset's image, by file name. */
export async function tiledMap(page: Page): Promise<Record<string, string | Uint8Array>> {
  const size = `width="${ROWS[0].length}" height="${ROWS.length}"`;
  const tileSize = `tilewidth="${TILE}" tileheight="${TILE}"`;
  const tiles = ROWS.flatMap((row) => row.split('').map((symbol) => SYMBOLS.indexOf(symbol) + 1));
  return {
    'meadow.png': Buffer.from(await page.evaluate(paintTileset, TILE), 'base64'),
    'river-crossing.tmx': `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" ${size} ${tileSize}>
  <tileset firstgid="1" name="meadow" ${tileSize} tilecount="5" columns="5">
    <image source="meadow.png" width="${TILE * 5}" height="${TILE}"/>
    <tile id="1" type="road"/>
  </tileset>
  <layer id="1" name="Ground" ${size}><data encoding="csv">${tiles.join()}</data></layer>
  <objectgroup id="2" name="Paths">
    ${polyline('Upper ford', '0,2 4,2 4,5 7,5 7,3 13,3 13,5 15,5')}
    ${polyline('Lower ford', '0,2 4,2 4,7 13,7 13,5 15,5')}
  </objectgroup>
</map>`,
  };
}
