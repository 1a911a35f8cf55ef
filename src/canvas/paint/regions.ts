import type { Box } from '../../level/geometry.ts';

const DX = [1, 0, -1, 0];
const DY = [0, 1, 0, -1];

/** The outline of the cells in `cells` (right and bottom excluded) for which `has` holds. */
export function outlineRegions(cells: Box, has: (x: number, y: number) => boolean, cornerRadius: number): Path2D {
  const holds = (x: number, y: number): boolean =>
    x >= cells.left && x < cells.right && y >= cells.top && y < cells.bottom && has(x, y);
  const width = cells.right - cells.left;
  const traced = new Uint8Array(width * (cells.bottom - cells.top));
  const outline = new Path2D();

  // Walks clockwise along cell edges with the region on the right hand. Direction 0 is along a top edge.
  const trace = (startX: number, startY: number): void => {
    const corners: [number, number][] = [];
    let [x, y, direction] = [startX, startY, 0];
    do {
      if (direction === 0) traced[(y - cells.top) * width + x - cells.left] = 1;
      const left = (direction + 3) % 4;
      const [aheadX, aheadY] = [x + DX[direction]!, y + DY[direction]!];
      const corner: [number, number] = [
        x + (1 + DX[direction]! + DX[left]!) / 2,
        y + (1 + DY[direction]! + DY[left]!) / 2,
      ];
      if (!holds(aheadX, aheadY)) {
        corners.push(corner);
        direction = (direction + 1) % 4;
      } else if (holds(aheadX + DX[left]!, aheadY + DY[left]!)) {
        corners.push(corner);
        [x, y, direction] = [aheadX + DX[left]!, aheadY + DY[left]!, left];
      } else [x, y] = [aheadX, aheadY];
    } while (x !== startX || y !== startY || direction !== 0);

    outline.moveTo(startX + 0.5, startY);
    corners.forEach((corner, i) => outline.arcTo(...corner, ...corners[(i + 1) % corners.length]!, cornerRadius));
    outline.closePath();
  };

  for (let y = cells.top; y < cells.bottom; y++) {
    for (let x = cells.left; x < cells.right; x++) {
      if (holds(x, y) && !holds(x, y - 1) && !traced[(y - cells.top) * width + x - cells.left]) trace(x, y);
    }
  }
  return outline;
}
