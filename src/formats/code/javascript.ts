import { tidyProduct } from '../geometry/space.ts';
import type { Listing } from './listing.ts';

/** Plain constants to paste. With an `export` they would not run as a script. */
export function javascriptLines({ heading, tileSize, inPixels, mapComments, rows, routes }: Listing): string[] {
  const number = (cells: number): number => (inPixels ? tidyProduct(cells, tileSize, 15) : cells);
  return [
    ...heading,
    '',
    ...routes.flatMap(({ comment, variable, points }) => [
      comment,
      `const ${variable} = [`,
      ...points.map((point) => `  { x: ${number(point.x)}, y: ${number(point.y)} },${point.comment}`),
      '];',
      '',
    ]),
    ...mapComments,
    'const map = [',
    ...rows.map((row) => `  [${row.join()}],`),
    '];',
  ];
}
