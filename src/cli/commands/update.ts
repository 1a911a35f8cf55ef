import { surveyFile } from '../../formats/import/surveyFile.ts';
import { warning } from '../../formats/message.ts';
import { readMap, updateFromMap, type MapSource } from '../../formats/update/updateFromMap.ts';
import type { Update } from '../../formats/update/updateLevel.ts';
import type { Command } from '../command.ts';
import { EXIT, UsageError } from '../failure.ts';
import { readBytes, STANDARD_STREAM } from '../files.ts';
import { nodeCodec } from '../imageCodec.ts';
import { readLevelFile } from '../load.ts';
import { openSource } from '../openSource.ts';
import { writeOutput } from '../output.ts';
import { rememberMap } from '../project/maps.ts';
import { line, printMessages } from '../terminal.ts';

export const update: Command = {
  name: 'update',
  usage: 'update FILE MAP [OPTION...]',
  summary: 'Take the changes of a Tiled or LDtk map into the level imported from it.',
  operands: { least: 2, most: 2 },
  options: {
    'dry-run': { help: 'Print what would change, and write nothing.' },
    pick: {
      value: 'NAME',
      repeatable: true,
      help: 'Add this path of the map, or use this LDtk level or map of a zip.',
    },
    skip: { value: 'NAME', repeatable: true, help: 'Leave this new path of the map out, now and later.' },
    prune: { help: 'Remove every path and marker that the map does not have.' },
    'no-markers': { help: "Leave the level's markers alone." },
    'no-art': { help: "Leave the level's background alone." },
  },
  async run({ operands: [file = '', map = ''], options, lists }, terminal) {
    if ([file, map].includes(STANDARD_STREAM)) throw new UsageError('FILE and MAP must be files.');
    const loaded = await readLevelFile(file, terminal);
    if (loaded.survey) throw new UsageError('FILE must be a Marchline level. Name the level first, and then its map.');
    printMessages(terminal, file, loaded.messages);
    const bytes = await readBytes(map, terminal);
    const opened = 'severity' in bytes ? bytes : await openSource(map, bytes, lists.get('pick'));
    if ('severity' in opened) printMessages(terminal, map, [opened]);
    if (!loaded.level || 'severity' in opened) return EXIT.failure;

    const source = { ...opened, fileName: opened.fileName ?? map };
    const { part, picked } = partPicked(source, source.pick);
    const paths = new Map([
      ...picked.map((name) => [name, true] as const),
      ...(lists.get('skip') ?? []).map((name) => [name, false] as const),
    ]);
    const choices = { paths, prune: options.has('prune'), markers: !options.has('no-markers') };
    const read = await readMap(loaded.level, source, options.has('no-art') ? undefined : nodeCodec, part);
    const result = 'errors' in read ? read : updateFromMap(loaded.level, read, choices);
    if ('errors' in result) {
      printMessages(terminal, map, result.errors);
      return EXIT.failure;
    }

    if (result.isUnrelated)
      printMessages(terminal, map, [warning(`This map has little in common with ${file}. Is it the right one?`)]);
    terminal.stdout.write(accountOf(result, choices.prune));
    const isChanged = result.level !== loaded.level;
    if (isChanged && !options.has('dry-run')) {
      const output = { file, format: loaded.format ?? 'json' };
      if (!(await writeOutput(result.level, output, file, loaded, terminal))) return EXIT.failure;
    }
    if (!options.has('dry-run')) await rememberMap(file, map, terminal);
    const outcome = !isChanged ? 'is up to date' : options.has('dry-run') ? 'was not written' : 'is updated';
    terminal.stdout.write(line(`${file} ${outcome}.`));
    return EXIT.success;
  },
};

/** Parts the name of an LDtk level from the names of paths. */
function partPicked({ bytes, companions }: MapSource, picks: readonly string[]): { part?: number; picked: string[] } {
  const names = picks.length > 0 ? (surveyFile(bytes, { companions }).survey?.parts?.names ?? []) : [];
  const parts = picks.map((pick) => names.findIndex((name) => name.toLowerCase() === pick.toLowerCase()));
  const [part, other] = new Set(parts.filter((index) => index >= 0));
  if (other !== undefined) throw new UsageError('Pick one level at a time.');
  return { part, picked: picks.filter((_, i) => parts[i]! < 0) };
}

function accountOf({ changes, losses, notes, doubted }: Update, prune: boolean): string {
  const advice = doubted.length > 0 && !prune ? ['Add --prune to remove what the map does not have.'] : [];
  return Object.entries({ Changes: changes, 'Lost its place': losses, Notes: [...notes, ...advice] })
    .filter(([, texts]) => texts.length > 0)
    .map(([title, texts]) => line(`${title}:`) + texts.map((text) => line(`  ${text}`)).join(''))
    .join('');
}
