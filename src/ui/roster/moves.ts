import { copyToLevel, dropOverrides, moveToLevel, moveToProject } from '../../level/project/owners.ts';
import { familyIn, ownerOf, type Entry, type RosterList } from '../../level/project/roster.ts';
import type { Level } from '../../level/schema.ts';
import { nameOf, namesText } from '../../level/wording.ts';
import type { WorkingCopy } from '../../storage/project/workingCopy.ts';
import { LOAD_THE_EXPORT } from './merging.ts';
import { usageOf } from './usage.ts';

/** A way to hand entries between the open level and its project. */
export interface Move {
  label: string;
  tip: string;
  /** What to agree to first. */
  question?: { title: string; text: string };
  /** Said afterwards. */
  told: string;
  apply: (level: Level) => Level;
}

/** Those that are open to these entries. Each concerns the entries that it suits. */
export function movesFor(copy: WorkingCopy, open: string, level: Level, list: RosterList, entries: Entry[]): Move[] {
  const { roster } = level.project!;
  const ownedBy = (...owners: string[]): Entry[] =>
    entries.filter(({ id }) => owners.includes(ownerOf(level, list, id)));
  const shared = ownedBy('project');
  const overrides = ownedBy('overrides');
  const own = ownedBy('level', 'overrides');
  const names = (some: Entry[]): string => namesText(some.map(nameOf));
  const applying = (some: Entry[], move: typeof moveToLevel): Move['apply'] => {
    const ids = some.map(({ id }) => id);
    return (now) => move(now, list, ids);
  };
  const isNeededElsewhere = ({ id }: Entry): boolean => {
    const { users, unread } = usageOf(copy, open, list, id);
    const leadsToIt = (other: Entry): boolean =>
      familyIn(list).leadsTo(other).includes(id) && shared.every((each) => each.id !== other.id);
    return users.length + unread > 0 || roster[list].some(leadsToIt);
  };
  const affected = new Set(overrides.flatMap(({ id }) => usageOf(copy, open, list, id).users.map(({ name }) => name)));
  const startsRoster = roster.enemies.length + roster.towerTypes.length === 0;

  const moves: (Move | false)[] = [
    overrides.length > 0 && {
      label: 'Go back to the project’s',
      tip: 'Drops this level’s figures.',
      told: `This level has the project’s ${names(overrides)} again.`,
      apply: applying(overrides, dropOverrides),
    },
    own.length > 0 && {
      label: 'Move to the project',
      tip: overrides.length > 0 ? 'Replaces the project’s figures with this level’s.' : 'Every level then has it.',
      ...(overrides.length > 0 && {
        question: {
          title: `Replace the project’s ${names(overrides)}?`,
          text: `This level’s figures replace the project’s. ${affected.size > 0 ? `That changes ${namesText([...affected])}.` : 'No other level uses those.'}`,
        },
      }),
      told: `Moved ${names(own)} to the project.${startsRoster ? ` ${LOAD_THE_EXPORT}` : ''}`,
      apply: applying(own, moveToProject),
    },
    shared.length > 0 && {
      label: 'Copy to this level',
      tip: 'Changes here then reach no other level.',
      told: `This level has its own ${names(shared)} now.`,
      apply: applying(shared, copyToLevel),
    },
    shared.length > 0 &&
      !shared.some(isNeededElsewhere) && {
        label: 'Move to this level',
        tip: list === 'towerTypes' ? 'No other level can build it then.' : 'Takes it out of the project.',
        told: `Moved ${names(shared)} out of the project, to this level.`,
        apply: applying(shared, moveToLevel),
      },
  ];
  return moves.filter((move) => move !== false);
}
