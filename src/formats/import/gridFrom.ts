import type { GridSize } from '../../level/cells.ts';
import { LIMITS } from '../../level/limits.ts';
import type { Path } from '../../level/schema.ts';
import type { Warn } from '../message.ts';
import { Refusal } from '../read/report.ts';
import type { Choices } from './choices.ts';
import { placingOf, takesMapSize } from './placing.ts';
import type { Survey } from './survey.ts';

export function chosenGrid(survey: Survey, choices: Choices): GridSize | undefined {
  const { mapSize, units, yUp } = choices;
  if (!takesMapSize(survey) || !(mapSize || yUp || units === 'fractions')) return undefined;
  const { size } = placingOf(survey, choices);
  return size && checkedGrid({ width: Math.ceil(size.width), height: Math.ceil(size.height) });
}

export function checkedGrid({ width, height }: GridSize): GridSize {
  if ([width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= LIMITS.gridSide)) {
    return { width, height };
  }
  throw new Refusal(`The map is ${width} by ${height} cells. The limit is 1 to ${LIMITS.gridSide} whole cells a side.`);
}

/** The smallest grid that reaches the farthest point. The points stay where they are. */
export function gridAround(paths: Path[], warn: Warn): GridSize {
  const waypoints = paths.flatMap((path) => path.waypoints);
  const side = (axis: 'x' | 'y'): number =>
    waypoints.reduce((most, waypoint) => Math.max(most, Math.ceil(waypoint[axis] + 0.5)), 1);
  const [width, height] = [side('x'), side('y')];
  if (Math.max(width, height) > LIMITS.gridSide) {
    warn(
      `Some points lie off the map, past the limit of ${LIMITS.gridSide} cells a side. Check the units and tile size.`,
    );
  }
  if (waypoints.some(({ x, y }) => x < -1.5 || y < -1.5)) {
    warn('Some points lie off the map, above it or to its left. They were not moved.');
  }
  return { width: Math.min(width, LIMITS.gridSide), height: Math.min(height, LIMITS.gridSide) };
}
