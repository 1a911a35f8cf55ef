import { counted } from '../../level/wording.ts';
import { tidyProduct } from '../geometry/space.ts';
import { readCode } from '../homemade/code/read.ts';
import { toSurvey } from '../homemade/survey.ts';
import type { FoundLink, FoundPath, Importer } from '../import/survey.ts';
import { quote } from '../message.ts';
import { spaceOf } from '../routes/space.ts';
import { routeNotesIn, headingIn, TELEPORT_NOTE } from './comments.ts';
import { countDisagreements, mapIn } from './map.ts';

const DECIMALS = 12;

/**
 * Code that Marchline wrote. It is read as any other code is, since it may have been edited, and its comments then say
 * how to turn the points back into cells, what the routes were called, where they loop and what the tiles are.
 */
export const exportedCodeImporter: Importer = {
  id: 'code',
  label: 'Code',
  recognises: (text) => headingIn(text) !== undefined,
  survey(text, report, options) {
    const { name, grid, routesExport } = headingIn(text)!;
    const notes = routeNotesIn(text);
    const yUp = routesExport.yAxis === 'up';
    const own = mapIn(text, grid, yUp);
    const found = readCode(own?.rest ?? text, report);
    // A factor that all points share has been taken off them.
    const { toCells } = spaceOf({ grid: found.stated.factor ? { ...grid, tileSize: 1 } : grid, routesExport });
    const lists = found.lists.map((list) => ({
      ...list,
      // A route is one whatever its name says.
      ...(notes.has(list.name) && { name: notes.get(list.name)!.name, meaning: 'path' as const, level: undefined }),
      points: list.points.map((point) => {
        const { x, y } = toCells(point);
        return { ...point, x: tidyProduct(x, 1, DECIMALS), y: tidyProduct(y, 1, DECIMALS) };
      }),
    }));
    if (own)
      for (const other of found.grids) report.warn(other.offset, () => `Left out the grid ${quote(other.name)}.`);
    const grids = own ? [] : found.grids.map((map) => (yUp ? { ...map, rows: map.rows.toReversed() } : map));
    if (own && lists.length === 0) return { name, grid, units: 'fixed', paths: [], ...own.tiles };
    const stated = { ...grid, tileSize: found.stated.tileSize ?? grid.tileSize, ...(name && { name }) };
    const survey = toSurvey({ lists, grids, stated: { ...stated, units: 'fixed' } }, report, options);

    const routes = survey.paths.filter((_, index) => notes.has(found.lists[index]?.name ?? ''));
    const edited = own?.crossed && countDisagreements(own.crossed, routes, grid, text.includes(TELEPORT_NOTE));
    if (edited)
      report.warn(
        own.offset,
        () => `Took the routes and left out the map, which differs from them in ${counted(edited, 'cell')}.`,
      );

    const links: FoundLink[] = [];
    const paths = survey.paths.map((path, index) =>
      looped(path, notes.get(found.lists[index]?.name ?? '')?.loopTo, links),
    );
    return { ...survey, ...own?.tiles, paths, links };
  },
};

/** A path that ends on its point `loopTo` again is closed, or else linked back to that point. */
function looped(path: FoundPath, loopTo: number | undefined, links: FoundLink[]): FoundPath {
  const [points, end] = [path.points.slice(0, -1), path.points.at(-1)];
  const target = points[loopTo ?? -1];
  if (!target || target.x !== end?.x || target.y !== end.y) return path;
  if (loopTo === 0) return { ...path, closed: true };
  links.push([points.at(-1)!, target]);
  return { ...path, points };
}
