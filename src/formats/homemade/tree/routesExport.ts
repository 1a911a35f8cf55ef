import type { Report } from '../../read/report.ts';
import type { TreeNode } from '../../read/tree.ts';
import { spaceOf } from '../../routes/space.ts';
import type { Findings, RawList } from '../findings.ts';
import { fieldOf } from '../stated.ts';

/** The document with only its routes, if it is a routes export. */
export function exportedRoutes(root: TreeNode): TreeNode | undefined {
  if (fieldOf(root, /^format$/)?.value !== 'marchline-routes') return undefined;
  return { ...root, children: root.children.filter(({ key }) => key === 'routes' || key === 'route') };
}

/** Marchline's own routes export says how its coordinates were made, so they can be turned back into cells. */
export function undoRoutesExport(root: TreeNode, found: Findings, report: Report): Findings {
  const field = (names: RegExp): unknown => fieldOf(root, names)?.value;
  const { units, tileSize = 1, width = 0, height = 0 } = found.stated;
  const { toCells } = spaceOf({
    grid: { width, height, tileSize },
    routesExport: {
      units: units === 'pixels' ? units : 'cells',
      origin: field(/^origin$/) === 'centre' ? 'centre' : 'top-left',
      yAxis: field(/^yaxis$/) === 'up' ? 'up' : 'down',
    },
  });
  const lists = found.lists.map((list): RawList => {
    const points = list.points.map(toCells);
    const [first, last] = [points[0], points.at(-1)];
    const closed = points.length > 3 && first?.x === last?.x && first?.y === last?.y;
    return { ...list, points: closed ? points.slice(0, -1) : points, closed, arePlainPairs: false };
  });
  report.warnOfFile(
    "This is a routes export. Only its routes' points and its map size were read; open the level file for the rest.",
  );
  return { lists, grids: [], stated: { ...found.stated, units: 'fixed' } };
}
