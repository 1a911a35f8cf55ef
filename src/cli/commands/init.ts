import { mkdir } from 'node:fs/promises';
import { basename } from 'node:path';
import { listing, warning, type Message } from '../../formats/message.ts';
import { writeListedLevel, writeProject } from '../../formats/project/writeProject.ts';
import { firstLevel } from '../../level/project/firstLevel.ts';
import { mergeRosters } from '../../level/project/merge.ts';
import { LOAD_THE_EXPORTS, mergedText } from '../../level/project/mergeWording.ts';
import { MOST_LEVELS, newProject, PROJECT_FILE, type Project } from '../../level/project/schema.ts';
import type { Level } from '../../level/schema.ts';
import { counted } from '../../level/wording.ts';
import type { Command } from '../command.ts';
import { EXIT, reasonOf } from '../failure.ts';
import { planExports, refusalOf } from '../project/exports.ts';
import { filesUnder, findLevels } from '../project/findLevels.ts';
import { Folder } from '../project/Folder.ts';
import { findMaps } from '../project/maps.ts';
import { openProject, type OpenProject } from '../project/openProject.ts';
import { saveChanges } from '../project/saveChanges.ts';
import { line, printMessages, type Terminal } from '../terminal.ts';
import { exportProject } from './export.ts';

const FIRST_LEVEL = 'levels/level-1.json';

/** Into a folder that holds nothing yet, in the syntax that the game reads its levels in. */
async function firstExport(folder: Folder, levels: readonly string[]): Promise<Project['exports'][number]> {
  const isXml = levels.length > 0 && levels.every((file) => /\.xml$/i.test(file));
  const paths = (await filesUnder(folder)).map((path) => path.toLowerCase());
  let name = 'exports';
  for (let n = 2; paths.some((path) => path === name || path.startsWith(`${name}/`)); n++) name = `exports-${n}`;
  return { to: isXml ? 'xml' : 'json', folder: name };
}

async function makeProject(folder: Folder, terminal: Terminal): Promise<void> {
  const found = await findLevels(folder);
  // An earlier project's exports are level files too.
  const originals = found.filter((file) => !/^exports(-\d+)?\//.test(file));
  const levels = originals.length > 0 ? originals : found;
  if (levels.length > MOST_LEVELS)
    throw new Error(`The folder holds ${levels.length} levels, past the limit of ${MOST_LEVELS} in a project.`);
  let project = { ...newProject(basename(folder.root)), levels, exports: [await firstExport(folder, levels)] };
  const contents = new Map<string, string>();
  if (levels.length === 0) {
    if ((await folder.stamp(FIRST_LEVEL)) !== '')
      throw new Error(`${folder.shown(FIRST_LEVEL)} is no Marchline level, and is in the way of the first one.`);
    const { level, roster } = firstLevel();
    project = { ...project, ...roster, levels: [FIRST_LEVEL] };
    contents.set(FIRST_LEVEL, writeListedLevel(level, roster, 'json').text);
  }
  await folder.write(contents.set(PROJECT_FILE, writeProject(project)));

  const what = levels.length > 0 ? counted(levels.length, 'level') : 'a first level';
  terminal.stdout.write(line(`Made ${folder.shown(PROJECT_FILE)}, with ${what}:`));
  for (const file of project.levels) terminal.stdout.write(line(`  ${file}`));
}

/** Prints each export that is refused, and says whether there is none. */
async function checkExports(
  folder: Folder,
  project: Project,
  severity: Message['severity'],
  terminal: Terminal,
): Promise<boolean> {
  const refused = (await planExports(folder, project)).filter(({ refusal }) => refusal);
  for (const target of refused)
    printMessages(terminal, folder.shown(target.path), [{ severity, text: refusalOf(target, target.refusal!).text }]);
  return refused.length === 0;
}

/** Says whether all went well. A level that would lose something by being written is left as it is. */
async function merge({ files, project, stored }: OpenProject, terminal: Terminal): Promise<boolean> {
  const { folder } = files;
  const sound: { file: string; value: Level; revision: string | null }[] = [];
  for (const file of project.levels) {
    const { value, revision, loss, messages } = await files.level(file);
    const cause = value ? loss : messages.find(({ severity }) => severity === 'error');
    if (value && !cause) sound.push({ file, value, revision });
    else printMessages(terminal, folder.shown(file), [{ ...cause, ...warning(`It is not merged. ${cause?.text}`) }]);
  }
  const { roster, levels, entries } = mergeRosters(
    project,
    sound.map(({ value }) => value),
  );
  if (entries.length === 0) {
    terminal.stdout.write(line('The levels have no enemy or tower type in common, so none is changed.'));
    return true;
  }
  if (stored.loss) {
    const text = `Merging would lose part of this file. ${stored.loss.text} Nothing was written.`;
    printMessages(terminal, folder.shown(PROJECT_FILE), [{ ...stored.loss, severity: 'error', text }]);
    return false;
  }
  const merged = { ...project, ...roster };
  if (merged.exports.length === 0) merged.exports = [await firstExport(folder, project.levels)];
  if (!(await checkExports(folder, merged, 'error', terminal)))
    throw new Error(
      'Nothing is merged, since the game would then need these exports. Give each level file a name of its own.',
    );
  const changed = sound.flatMap((level, i) => (levels[i] === level.value ? [] : { ...level, value: levels[i]! }));
  const saved = await saveChanges(files, { project: { value: merged, revision: stored.revision }, levels: changed });
  if (!('revisions' in saved)) throw new Error('The project changed while it was being merged. Nothing was written.');

  const names = sound.map(({ file }) => file);
  for (const entry of entries) terminal.stdout.write(line(mergedText(entry, names)));
  terminal.stdout.write(line(`Changed ${counted(changed.length, 'level')}. ${LOAD_THE_EXPORTS}`));
  return exportProject({ files, project: merged }, terminal);
}

export const init: Command = {
  name: 'init',
  usage: 'init DIR [--merge]',
  summary: 'Make a project of the levels in a folder, or with a first level.',
  operands: { least: 1, most: 1 },
  options: { merge: { help: 'Move the enemies and tower types that levels have in common into one roster.' } },
  async run({ operands: [path = ''], options }, terminal) {
    await mkdir(path, { recursive: true }).catch((error: unknown) => {
      throw new Error(`The folder ${path} cannot be made: ${reasonOf(error)}.`);
    });
    const folder = await Folder.at(path);
    if ((await folder.stamp(PROJECT_FILE)) === '') await makeProject(folder, terminal);
    else if (!options.has('merge'))
      throw new Error(
        `${folder.shown(PROJECT_FILE)} exists already, and is left as it is. Open it with "marchline ${path}".`,
      );

    const opened = await openProject(path, terminal);
    if (!opened || (options.has('merge') && !(await merge(opened, terminal)))) return EXIT.failure;
    if (!options.has('merge')) await checkExports(folder, opened.project, 'warning', terminal);
    const folders = opened.project.exports.map((entry) => folder.shown(entry.folder));
    const exports = folders.length > 0 ? ` Each save writes the game's files to ${folders.join(' and ')}.` : '';
    terminal.stdout.write(line(`Open it with "marchline ${path}".${exports}`));
    const maps = (await findMaps(opened.files)).filter((map) => !opened.project.maps.some(({ file }) => file === map));
    const found = `The folder has ${counted(maps.length, 'map')}: ${listing(maps)}.`;
    if (maps.length > 0) terminal.stdout.write(line(`${found} In the editor, click Campaign, then Add maps.`));
    terminal.stdout.write(
      line(
        'To bring in a map or a spreadsheet, drop it on the editor. Click Campaign there to order or remove levels.',
      ),
    );
    return EXIT.success;
  },
};
