import type { Listing } from './listing.ts';

const LARGEST_INT = 2 ** 31 - 1;
const INDENT = '    ';

function float(value: number): string {
  return Number.isInteger(value) && Math.abs(value) <= LARGEST_INT ? String(value) : `${value}f`;
}

function block(lines: string[], end = ''): string[] {
  return ['{', ...lines.map((line) => line && INDENT + line), `}${end}`];
}

/** A file that compiles as it is, whose constructor holds the statements to paste into a class of the game's own. */
export function csharpLines({ heading, title, tileSize, inPixels, mapComments, rows, routes }: Listing): string[] {
  const className = `Level${title}`;
  const factor = inPixels ? ` * ${float(tileSize)}` : '';
  const fields = routes.flatMap(({ comment, variable }) => [
    comment,
    `public Queue<Vector2> ${variable} = new Queue<Vector2>();`,
    '',
  ]);
  const statements = routes.flatMap(({ variable, points }) => [
    '',
    ...points.map(
      ({ x, y, comment }) => `${variable}.Enqueue(new Vector2(${float(x)}, ${float(y)})${factor});${comment}`,
    ),
  ]);
  const map = rows.map((row) => `{${row.join()}},`);
  return [
    ...heading,
    'using System.Collections.Generic;',
    'using Microsoft.Xna.Framework;',
    '',
    `public class ${className}`,
    ...block([
      ...fields,
      `public ${className}()`,
      ...block(statements.slice(1)),
      '',
      ...mapComments,
      'public int[,] map = new int[,]',
      ...block(map, ';'),
    ]),
  ];
}
