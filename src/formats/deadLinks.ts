import type { Level } from '../level/schema.ts';
import { listing } from './message.ts';

/** What an export says of the links that lead nowhere, which it cannot hold. */
export function deadLinksWarning({ paths }: Level): string | undefined {
  const waypoints = paths.flatMap((path) => path.waypoints);
  const ids = new Set(waypoints.map(({ id }) => id));
  const missing = new Set(waypoints.flatMap(({ links }) => links.map(({ to }) => to).filter((to) => !ids.has(to))));
  if (missing.size === 0) return undefined;
  return `Links to waypoints that do not exist are left out: ${listing([...missing])}.`;
}
