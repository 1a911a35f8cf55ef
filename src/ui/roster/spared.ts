import { SELECTABLE } from '../../level/kinds/index.ts';
import { byId, KIND_IN, ownerOf, ownPart, ROSTER_LISTS, rosterFrom, type Entry } from '../../level/project/roster.ts';
import { sameData } from '../../level/sameData.ts';
import type { Level } from '../../level/schema.ts';

/**
 * Deleting an entry also clears the open level's groups, towers and steps of it. This is the level's own part as it
 * would be had the shared entries been deleted in another level. Undefined for an edit that did more than delete.
 */
export function sparedPart(before: Level, after: Level): Level | undefined {
  const deleting = (sparesShared: boolean): Level =>
    ROSTER_LISTS.reduce((level, list) => {
      const left = byId<Entry>(after[list]);
      const gone = before[list].map(({ id }) => id).filter((id) => !left.has(id));
      const ids = sparesShared ? gone.filter((id) => ownerOf(before, list, id) !== 'project') : gone;
      return ids.length > 0 ? SELECTABLE[KIND_IN[list]].remove(level, new Set(ids)).level : level;
    }, before);
  const { enemies, towerTypes, project } = after;
  if (!sameData({ ...deleting(false), enemies, towerTypes, project }, after)) return undefined;
  const own = ownPart(deleting(true));
  return { ...own, ...rosterFrom((list) => own[list].filter(({ id }) => project!.own[list].includes(id))) };
}
