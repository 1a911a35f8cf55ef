import { join } from 'node:path';
import type { Level, Message } from '../../formats/index.ts';
import type { ValuePath } from '../../formats/message.ts';
import { losesIds } from '../../level/project/following.ts';
import { withoutShared } from '../../level/project/merge.ts';
import { ownPart, ROSTER_LISTS, standingAlone, withRoster } from '../../level/project/roster.ts';
import { withRosterInStep } from '../../level/project/rosterEdits.ts';
import { PROJECT_FILE } from '../../level/project/schema.ts';
import { sameData } from '../../level/sameData.ts';
import type { Loaded } from '../load.ts';
import { line, placeText, printMessages, type Terminal } from '../terminal.ts';
import { exportLevels } from './exportLevels.ts';
import type { Listing } from './openProject.ts';
import { saveChanges } from './saveChanges.ts';

// A level that a project lists, as a command reads and writes it.

function brokenProject({ files, stored }: Listing): Message[] {
  const where = (message: Message): string => placeText(files.folder.shown(PROJECT_FILE), message);
  return stored.messages
    .filter(({ severity }) => severity === 'error')
    .map((message) => ({ severity: 'error', text: `Its project cannot be read. ${where(message)}: ${message.text}` }));
}

/** The level with its project's roster. */
export async function loadListed(listing: Listing): Promise<Loaded> {
  const { files, stored, file } = listing;
  if (file === undefined || !stored.value) {
    const messages = brokenProject(listing);
    return { level: undefined, messages, locate: () => undefined, bytes: Buffer.of(), companionFiles: [] };
  }
  const { value: own, messages, locate, bytes, images, revision } = await files.level(file);
  const level = own && withRoster(own, stored.value);
  /** An entry's place in the list of a file, for its place in the open level. */
  const placeIn = (
    owner: Pick<Level, 'enemies' | 'towerTypes'> | undefined,
    place: ValuePath,
  ): ValuePath | undefined => {
    const list = ROSTER_LISTS.find((name) => name === place[0]);
    if (!list || !level || place.length < 2) return owner === own ? place : undefined;
    const index = owner?.[list].findIndex((entry) => entry === level[list][Number(place[1])]) ?? -1;
    return index < 0 ? undefined : place.with(1, index);
  };
  return {
    level,
    messages,
    bytes,
    listing: { ...listing, revision },
    companionFiles: [PROJECT_FILE, ...images.map(({ path }) => path)].map((path) => join(files.folder.root, path)),
    locate(place) {
      const inLevel = placeIn(own, place);
      return inLevel && locate(inLevel);
    },
    locateShared(place) {
      const inRoster = placeIn(stored.value, place);
      return inRoster && placeText(files.folder.shown(PROJECT_FILE), stored.locate(inRoster));
    },
  };
}

/**
 * Writes a level to a file that a project lists: its own part there, what it changed of the roster to `marchline.json`,
 * and then the exports. Gives the errors that kept it from that.
 */
export async function writeListed(
  made: Level,
  listing: Listing,
  loaded: Loaded,
  terminal: Terminal,
): Promise<Message[]> {
  const { files, stored, file } = listing;
  const before = stored.value;
  if (file === undefined || !before) return brokenProject(listing);
  const refusal = (text: string): Message[] => [{ severity: 'error', text: `${text} Nothing was written.` }];
  const isOfProject = loaded.listing?.files.folder.root === files.folder.root;
  const level =
    isOfProject && loaded.level
      ? withRosterInStep(loaded.level, made)
      : withRoster(withoutShared(standingAlone(made), before), before);
  const { roster } = level.project!;
  const rosterRead = (isOfProject && loaded.level?.project?.roster) || roster;
  const changesRoster = !sameData(roster, rosterRead);
  const project = changesRoster ? { ...before, ...roster } : before;
  if (losesIds({ before: rosterRead, after: roster }))
    return refusal("It would take an entry out of the project's roster.");
  if (changesRoster && stored.loss)
    return refusal(
      `Changing the roster would lose part of ${placeText(PROJECT_FILE, stored.loss)}. ${stored.loss.text}`,
    );

  const { revision, value: old } = await files.level(file);
  // A search takes a while, and the editor may have saved meanwhile.
  if (isOfProject && loaded.listing?.file === file && loaded.listing.revision !== revision)
    return refusal('It has changed since it was read.');
  if (!old && revision !== null) return refusal('The level that is there cannot be read, and would be lost.');
  const own = ownPart(level);
  const isSame = old !== undefined && sameData(own, ownPart(withRoster(old, before)));
  const saved = await saveChanges(files, {
    levels: isSame ? [] : [{ file, value: own, revision }],
    ...(changesRoster && { project: { value: project, revision: (loaded.listing ?? listing).stored.revision } }),
  });
  if (!('revisions' in saved)) return refusal('The project has changed since it was read.');
  if (changesRoster)
    terminal.stderr.write(line(`The roster in ${files.folder.shown(PROJECT_FILE)} has changed, for every level.`));
  for (const { messages } of await exportLevels(files, project, changesRoster ? project.levels : [file]))
    for (const message of messages.filter(({ severity }) => severity === 'error'))
      printMessages(terminal, files.folder.shown(message.file), [{ ...message, severity: 'warning' }]);
  return [];
}
