import { sameData } from '../sameData.ts';
import type { Project, RememberedMap } from './schema.ts';

export function mapOf({ maps }: Project, level: string): RememberedMap | undefined {
  return maps.find((map) => map.level === level);
}

/** A level follows one map. The list is the same one where nothing changes. */
export function remembering({ maps }: Project, map: RememberedMap): RememberedMap[] {
  const index = maps.findIndex(({ level }) => level === map.level);
  return index < 0 ? [...maps, map] : sameData(maps[index], map) ? maps : maps.with(index, map);
}
