import type { RoutesExport } from '../../level/schema.ts';
import type { Family, Format } from '../format.ts';
import { lossesOf } from '../geometry/losses.ts';
import { flatRoutes } from '../geometry/routes.ts';
import { withinLimits } from '../routes/PastLimit.ts';
import { DEFAULT_ROUTES_EXPORT } from '../routes/space.ts';
import { csharpLines } from './csharp.ts';
import { javascriptLines } from './javascript.ts';
import { listingOf, type Listing } from './listing.ts';

const family: Family = { name: 'Code', purpose: 'The routes and the map, to paste into a game with no loader.' };

function codeFormat(
  linesOf: (listing: Listing) => string[],
  coordinates: RoutesExport,
): Pick<Format, 'family' | 'coordinates' | 'signature' | 'write'> {
  const write = withinLimits((level, fileName) => {
    const routes = flatRoutes(level);
    const lines = linesOf(listingOf(level, routes, level.routesExport ?? coordinates, fileName));
    return {
      text: `${lines.join('\n')}\n`,
      messages: lossesOf(level, routes, ['tiles'], 'an ordinary leg, with a comment'),
    };
  });
  return { family, coordinates, signature: '// Marchline: ', write };
}

export const csharp: Format = {
  id: 'csharp',
  label: 'C# code',
  extension: 'cs',
  mimeType: 'text/plain',
  syntax: 'XNA-style C#',
  hint: 'For Unity, choose Cells and Y up, and change Microsoft.Xna.Framework to UnityEngine.',
  // XNA draws a sprite from its top-left corner.
  ...codeFormat(csharpLines, { units: 'pixels', origin: 'top-left', yAxis: 'down' }),
};

export const javascript: Format = {
  id: 'javascript',
  label: 'JavaScript code',
  extension: 'js',
  mimeType: 'text/javascript',
  syntax: 'JavaScript',
  ...codeFormat(javascriptLines, DEFAULT_ROUTES_EXPORT),
};
