import type { Level, RoutesExport, TileType } from '../../level/schema.ts';
import { unicodeEscape } from '../json/write.ts';

// The comments that a code export is read back by. Each has its writer and its reader side by side.

export interface Heading {
  name: string;
  grid: Level['grid'];
  routesExport: RoutesExport;
}

export interface RouteNote {
  name: string;
  /** The index of the point that its last one repeats, if it loops. */
  loopTo: number | undefined;
}

export const TELEPORT_NOTE = 'teleports to the next point';

/** What ends a line comment or a script element, turns the text after it around, or cannot be saved. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\uFEFF\uFFFD-\uFFFF<]|(?<=\*)\//gu;

/** A designer's text, which stays on its line and inside its comment wherever the code is pasted. */
function quoted(text: string): string {
  return JSON.stringify(text).replace(UNSAFE, unicodeEscape);
}

/** What is between the quotes. A name that was edited by hand may no longer be JSON. */
function unquoted(text: string): string {
  try {
    return String(JSON.parse(`"${text}"`));
  } catch {
    return text;
  }
}

/** Finds a comment that starts a line, even with the spaces and quotes that a chat or a web page leaves in it. */
function commentPattern({ source }: RegExp, flags = ''): RegExp {
  const lenient = source.replaceAll(' ', '[ \\xA0]').replaceAll('"', '["“”]').replaceAll("'", "['’]");
  return new RegExp(`^[ \\xA0\\t]*//[ \\xA0]${lenient}`, `m${flags}`);
}

export function headingComment({ name, grid, routesExport: { units, origin, yAxis } }: Heading): string[] {
  const points = units === 'cells' ? 'cells' : `pixels, at a tile's ${origin}`;
  return [
    `// The level ${quoted(name)}.`,
    `// Marchline: ${grid.width} by ${grid.height} cells of ${grid.tileSize} pixels. Points are in ${points}, with y ${yAxis}.`,
  ];
}

const NAME = commentPattern(/The level "(.*)"\./);
const HEADING = commentPattern(
  /Marchline: ([1-9]\d*) by ([1-9]\d*) cells of ([\d.]+(?:e[-+]\d+)?) pixels\. Points are in (?:cells|pixels, at a tile's (centre|top.left)), with y (down|up)\./,
);

export function headingIn(code: string): Heading | undefined {
  const [, width, height, tileSize, origin, yAxis] = HEADING.exec(code) ?? [];
  if (!(Number(tileSize) > 0)) return undefined;
  return {
    name: unquoted(NAME.exec(code)?.[1] ?? ''),
    grid: { width: Number(width), height: Number(height), tileSize: Number(tileSize) },
    routesExport: {
      units: origin ? 'pixels' : 'cells',
      origin: origin?.startsWith('top') ? 'top-left' : 'centre',
      yAxis: yAxis === 'up' ? yAxis : 'down',
    },
  };
}

/** Stands on the line before the route's variable is declared. */
export function routeComment({ name, loopTo }: RouteNote): string {
  const loop = loopTo === undefined ? '' : ` It loops: its last point is the one at index ${loopTo} again.`;
  return `// The route ${quoted(name)}.${loop}`;
}

const ROUTE = commentPattern(
  /The route "(.*)"\.(?: It loops: \D{1,80}(\d+) again\.)?\s{1,200}\w[^=\n]{0,80} ([^\s=]{1,200}) =/,
  'g',
);

/** By the name of each route's variable. */
export function routeNotesIn(code: string): Map<string, RouteNote> {
  return new Map(
    Array.from(code.matchAll(ROUTE), ([, name, loopTo, variable]) => [
      variable!,
      { name: unquoted(name!), loopTo: loopTo === undefined ? undefined : Number(loopTo) },
    ]),
  );
}

export function tileComment({ name, symbol, color, walkable, buildable }: TileType, index: number): string {
  const traits = [walkable && 'walkable', buildable && 'buildable', color && `drawn in ${color}`].filter(Boolean);
  return `// ${index} is ${quoted(name || symbol)}${traits.map((trait) => `, ${trait}`).join('')}.`;
}

const TILE = commentPattern(
  /(\d{1,4}) is "(.*)"(, walkable)?(, buildable)?(?:, drawn in (#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]+))?\./,
  'gi',
);

/** By index. A type's symbol is its index, for as far as digits and Latin letters go. */
export function legendIn(code: string): Map<number, TileType> {
  return new Map(
    Array.from(code.matchAll(TILE), ([, digits, name, walkable, buildable, color]) => {
      const index = Number(digits);
      const symbol = index < 36 ? index.toString(36) : String.fromCodePoint(0x100 + index);
      return [
        index,
        { symbol, name: unquoted(name!), ...(color && { color }), walkable: !!walkable, buildable: !!buildable },
      ];
    }),
  );
}
