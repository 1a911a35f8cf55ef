import type { Editor, Guard } from '../../editor/Editor.ts';
import { deletedBy, following, losesIds, missedBy, type RosterChange } from '../../level/project/following.ts';
import { ROSTER_LISTS, withRoster } from '../../level/project/roster.ts';
import type { Level } from '../../level/schema.ts';
import { levelName, nameOf, namesText, quote } from '../../level/wording.ts';
import type { ProjectStorage } from '../../storage/project/ProjectStorage.ts';
import { clashBetween, handedOnId } from './idClashes.ts';
import { sparedPart } from './spared.ts';
import { listedLevels } from './usage.ts';

/** The names of those of these levels that a change would break, and of the entries that they would miss. */
function breakageOf(levels: Level[], change: Pick<RosterChange, 'before' | 'after'>): [string[], string[]] {
  const lists = ROSTER_LISTS.filter((list) => deletedBy(change, list).length > 0);
  const broken = levels
    .map((own) => ({ name: levelName(own), missed: lists.flatMap((list) => missedBy(own, list, change)) }))
    .filter(({ missed }) => missed.length > 0);
  return [broken.map(({ name }) => name), [...new Set(broken.flatMap(({ missed }) => missed))].map(nameOf)];
}

/** Keeps an edit of the open level from breaking the others unasked, whichever way it was made. */
export function rosterGuard(editor: Editor, storage: ProjectStorage, openFile: () => string): Guard {
  let isAgreed = false;
  let hasFetchFailed = false;

  return (before, after) => {
    if (isAgreed || !before.project || !after.project || before.project === after.project) return undefined;
    const handedOn = handedOnId(storage.copy, openFile(), before, after);
    if (handedOn !== undefined)
      return () =>
        editor.notify(
          `Not done: other levels use ${quote(handedOn)}, so change one id at a time, each to one that is free.`,
        );
    const change = { before: before.project.roster, after: after.project.roster };
    if (!losesIds(change)) return undefined;

    const unlessChanged = (act: () => void) => (): void =>
      editor.settledLevel === before ? act() : editor.notify('Not done: the level has changed in the meantime.');
    const { copy } = storage;
    const open = openFile();
    if (!hasFetchFailed && copy.project.value.levels.some((file) => !copy.levels.has(file)))
      return (make) => {
        editor.notify('Looking at the other levels…');
        // Where the server is away, a level that turns out to need the entry keeps a copy.
        const fetching = storage.fetchAll().catch(() => (hasFetchFailed = true));
        editor.host.attempt(fetching.then(unlessChanged(make)).finally(() => (hasFetchFailed = false)));
      };

    const clash = clashBetween(copy, open, before, after);
    if (clash) return () => editor.notify(`Not done: ${clash}, and could not follow the new id.`);

    const others = listedLevels(copy, open).map(({ own }) => own);
    if (breakageOf(others, change)[0].length === 0) return undefined;
    const spared = sparedPart(before, after);
    const [levels, entries] = breakageOf(spared ? [spared, ...others] : others, change);
    const [who, what] = [namesText(levels), namesText(entries)];
    const [uses, it] = [levels.length > 1 ? 'use' : 'uses', entries.length > 1 ? 'them' : 'it'];
    const unread = copy.project.value.levels.filter((file) => file !== open && !copy.levels.get(file)?.value);
    const doubt = unread.length > 0 ? ` So might ${namesText(unread)}, which cannot be read.` : '';
    return (make) => {
      // The open level keeps a copy or breaks, as the others do, so that its changed verdict is put down to the roster too.
      const remove = (mayBreak: boolean): void =>
        spared
          ? editor.edit(`Delete ${what}`, () => withRoster(following(spared, { ...change, mayBreak }), change.after))
          : make();
      const agreed = (text: string, run: () => void): (() => void) =>
        unlessChanged(() => {
          isAgreed = true;
          try {
            run();
          } finally {
            isAgreed = false;
          }
          // After the storage's own news of the levels that changed.
          queueMicrotask(() => editor.notifyWithUndo(text));
        });
      editor.showDialog({
        kind: 'confirm',
        title: `Delete ${what} from the project?`,
        text: `${who} ${uses} ${it}, and would break without ${it}.${doubt}`,
        choices: [
          {
            label: 'Delete anyway',
            run: agreed(`Deleted ${what}, which ${who} still ${uses}.`, () => storage.breaking(() => remove(true))),
          },
          {
            label: levels.length > 1 ? 'Let them keep copies' : 'Let it keep a copy',
            run: agreed(`Deleted ${what} from the project, and left a copy in ${who}.`, () => remove(false)),
          },
        ],
      });
    };
  };
}
