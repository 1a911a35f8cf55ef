import { ROSTER_LISTS, usedIn, withRoster, type RosterList } from '../../level/project/roster.ts';
import type { Level, Roster } from '../../level/schema.ts';
import { levelName } from '../../level/wording.ts';
import type { WorkingCopy } from '../../storage/project/workingCopy.ts';

export interface ListedLevel {
  file: string;
  name: string;
  own: Level;
}

export interface Usage {
  users: ListedLevel[];
  /** The levels that have an entry of their own under that id. */
  overriders: ListedLevel[];
  /** How many levels have not been read, and may be either. */
  unread: number;
}

/** The levels that have been read, in the order of the campaign. */
export function listedLevels({ project, levels }: WorkingCopy, except?: string): ListedLevel[] {
  return project.value.levels.flatMap((file) => {
    const own = levels.get(file)?.value;
    return own && file !== except ? { file, name: levelName(own), own } : [];
  });
}

/** Every keystroke in an inspector asks again, about levels that have not changed. */
const known = new WeakMap<Level, { roster: Roster; used: Partial<Record<RosterList, Set<string>>> }>();

function usedBy(own: Level, roster: Roster, list: RosterList): Set<string> {
  const last = known.get(own);
  if (!last || ROSTER_LISTS.some((each) => last.roster[each] !== roster[each])) known.set(own, { roster, used: {} });
  return (known.get(own)!.used[list] ??= usedIn(withRoster(own, roster), list));
}

export function hasOwn({ own }: ListedLevel, list: RosterList, id: string): boolean {
  return own[list].some((entry) => entry.id === id);
}

/** What the levels other than `open` do with an entry of the roster. */
export function usageOf(copy: WorkingCopy, open: string, list: RosterList, id: string): Usage {
  const project = copy.project.value;
  const others = listedLevels(copy, open);
  return {
    users: others.filter((level) => !hasOwn(level, list, id) && usedBy(level.own, project, list).has(id)),
    overriders: others.filter((level) => hasOwn(level, list, id)),
    unread: project.levels.filter((file) => file !== open).length - others.length,
  };
}
