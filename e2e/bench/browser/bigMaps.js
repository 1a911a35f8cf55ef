const SIDE = 1024;

/** The same numbers on every run, from 0 to below `count`. */
function dice() {
  let state = 1;
  return (count) => (state = (state * 48271) % 2147483647) % count;
}

/** About 10 MB of TMX: three full tile layers and a polyline. */
export function tiledMap() {
  const roll = dice();
  const layers = [10, 40, 90].map((first, i) => {
    const rows = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, () => first + roll(30)));
    return `<layer id="${i + 1}" name="Layer ${i + 1}" width="${SIDE}" height="${SIDE}">
<data encoding="csv">\n${rows.join(',\n')}\n</data></layer>`;
  });
  const points = Array.from({ length: 100 }, (_, i) => `${i * 160},${(i % 2) * 320}`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="${SIDE}" height="${SIDE}" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="Ground" tilewidth="16" tileheight="16" tilecount="128" columns="16"/>
${layers.join('\n')}
<objectgroup id="4" name="Paths"><object id="1" name="Road" x="8" y="8"><polyline points="${points.join(' ')}"/></object></objectgroup>
</map>`;
}

/** A level of grass, with the road that `paint` draws. */
function painted(paint) {
  const cells = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, () => '.'));
  paint(cells);
  const types = [
    { symbol: '.', name: 'Grass', walkable: false, buildable: true },
    { symbol: '#', name: 'Road', walkable: true, buildable: false },
  ];
  return { grid: { width: SIDE, height: SIDE }, tiles: { types, rows: cells.map((row) => row.join('')) } };
}

/** Dug depth first, with a way in at the top left and a way out at the bottom right. */
export function branchingMaze() {
  const roll = dice();
  return painted((cells) => {
    const isUndug = (x, y) => x < SIDE - 1 && y < SIDE - 1 && cells[y]?.[x] === '.';
    const trail = [[1, 1]];
    cells[1].fill('#', 0, 2);
    while (trail.length > 0) {
      const [x, y] = trail.at(-1);
      const ways = [-2, 2]
        .flatMap((step) => [
          [x + step, y],
          [x, y + step],
        ])
        .filter((way) => isUndug(...way));
      if (ways.length === 0) trail.pop();
      else {
        const [toX, toY] = ways[roll(ways.length)];
        cells[(y + toY) / 2][(x + toX) / 2] = cells[toY][toX] = '#';
        trail.push([toX, toY]);
      }
    }
    cells[SIDE - 3].fill('#', SIDE - 3);
  });
}

/** One road that runs to and fro over every other row. */
export function windingCorridor() {
  return painted((cells) => {
    for (let y = 1; y < SIDE - 1; y += 2) {
      cells[y].fill('#', 1, SIDE - 1);
      cells[y - 1][y % 4 === 1 ? 1 : SIDE - 2] = '#';
    }
    cells[SIDE - 3][SIDE - 1] = '#';
  });
}
