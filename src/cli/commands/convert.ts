import { composeArt } from '../../formats/art/composeArt.ts';
import { withLeftOut } from '../../formats/import/leftOut.ts';
import { takesMapSize, takesYUp } from '../../formats/import/placing.ts';
import { isMap, type Survey } from '../../formats/import/survey.ts';
import type { Level, Message } from '../../formats/index.ts';
import { warning } from '../../formats/message.ts';
import { holdsOnlySheets } from '../../formats/sheets/survey.ts';
import { READERS } from '../../formats/readers.ts';
import { WRITERS } from '../../formats/registry.ts';
import { withCoordinates } from '../../formats/routes/space.ts';
import type { RoutesExport } from '../../level/schema.ts';
import { counted } from '../../level/wording.ts';
import type { Command } from '../command.ts';
import { levelContents, surveyContents } from '../contents.ts';
import { EXIT, UsageError } from '../failure.ts';
import { nodeCodec } from '../imageCodec.ts';
import { readLevelFile, type Loaded } from '../load.ts';
import { reportTerminal, writeOutput } from '../output.ts';
import { rememberMap } from '../project/maps.ts';
import { printMessages, type Terminal } from '../terminal.ts';
import { readInto } from './convertInto.ts';
import { askedIn, chooseFormat, CONVERT_OPTIONS, type Asked } from './convertOptions.ts';

export const convert: Command = {
  name: 'convert',
  usage: 'convert IN OUT [OPTION...]',
  summary: 'Import a map or a spreadsheet, or write a level in another format.',
  operands: { least: 1, most: 2 },
  options: CONVERT_OPTIONS,
  async run(invocation, terminal) {
    const [input = '', output] = invocation.operands;
    const asked = askedIn(invocation);
    if (invocation.options.has('list')) return list(input, asked, terminal);
    if (output === undefined) throw new UsageError('A file name is missing.');
    const format = chooseFormat(output, invocation.options.get('to'));

    const into = invocation.options.get('into');
    const share = invocation.options.has('share');
    if (share && into === undefined) throw new UsageError('--share goes with --into.');
    const merged =
      into === undefined ? undefined : await readInto({ input, into, output, pick: asked.pick, share }, terminal);
    if (typeof merged === 'number') return merged;
    const loaded = merged?.loaded ?? (await readLevelFile(input, terminal, asked));
    const { level, survey, messages } = { ...loaded, ...merged };
    if (!merged) printMessages(terminal, input, messages);
    if (!level) return EXIT.failure;
    if (!survey && !merged && asked.pick.length > 0) {
      throw new UsageError('--pick is for imports. A Marchline level is converted whole.');
    }
    const writer = WRITERS.find(({ id }) => id === format)!;
    const toRoutes = writer.coordinates !== undefined;
    printMessages(terminal, input, [
      ...markerAdvice(asked, loaded),
      ...(merged ? [] : sheetAdvice(survey)),
      ...idleOptions(asked, survey, toRoutes),
    ]);
    // For a world, the option may have been its units a cell.
    const tileSize = (survey?.scene?.world ? undefined : asked.tileSize) ?? level.grid.tileSize;
    const sized = { ...level, grid: { ...level.grid, tileSize } };
    const toLevel = READERS.some(({ id }) => id === format);
    const hasArt = toLevel && !invocation.options.has('no-art');
    const noted = toLevel && loaded.leftOut?.length ? withLeftOut(sized, loaded.leftOut) : sized;
    const drawn = hasArt ? await withArt(noted, loaded, into ?? input, terminal) : noted;
    const written = withCoordinates(drawn, writer, exportCoordinates(asked, survey, toRoutes));
    if (!(await writeOutput(written, { file: output, format }, into ?? input, loaded, terminal))) return EXIT.failure;
    if (merged) reportTerminal(output, terminal).stdout.write(merged.summary);
    if (toLevel && survey && isMap(survey)) await rememberMap(output, into ?? input, terminal);
    return EXIT.success;
  },
};

async function list(input: string, asked: Asked, terminal: Terminal): Promise<number> {
  const { level, survey, messages } = await readLevelFile(input, terminal, asked);
  if (survey) terminal.stdout.write(surveyContents(survey));
  else if (level) terminal.stdout.write(levelContents(level));
  // The list itself shows what the default choices leave out.
  printMessages(terminal, input, level && survey ? survey.messages : messages);
  return level ? EXIT.success : EXIT.failure;
}

/** Art is taken whole or not at all. */
async function withArt(
  level: Level,
  { survey, companions }: Loaded,
  input: string,
  terminal: Terminal,
): Promise<Level> {
  if (!survey?.art) return level;
  const { background, faults } = await composeArt(survey, companions ?? new Map(), nodeCodec);
  if (faults.length === 0) return { ...level, background };
  printMessages(terminal, input, [warning([...faults, 'The art is left out.'].join(' '))]);
  return level;
}

/** When they are, `--units` and `--origin` describe the input. */
function unitsAreInQuestion(survey: Survey | undefined): boolean {
  return survey !== undefined && survey.units !== 'fixed';
}

function exportCoordinates(asked: Asked, survey: Survey | undefined, toRoutes: boolean): Partial<RoutesExport> {
  const { units, origin, yAxis } = asked;
  if (unitsAreInQuestion(survey) || !toRoutes) return { yAxis };
  if (units === 'fractions') throw new UsageError('An export is in cells or pixels. Fractions are for a home-made IN.');
  return { units, origin, yAxis };
}

function sheetAdvice(survey: Survey | undefined): Message[] {
  return survey && holdsOnlySheets(survey)
    ? [warning('To put a sheet into a level, write: convert SHEET OUT --into LEVEL.')]
    : [];
}

function markerAdvice({ markers }: Asked, { otherObjects = 0 }: Loaded): Message[] {
  if (markers)
    return otherObjects > 0 ? [] : [warning('--markers has no effect: the file has no other objects to import.')];
  return otherObjects > 0
    ? [
        warning(
          `Add --markers to import ${counted(otherObjects, 'other object as a marker', 'other objects as markers')}.`,
        ),
      ]
    : [];
}

function idleOptions(asked: Asked, survey: Survey | undefined, toRoutes: boolean): Message[] {
  const { units, origin, yAxis, yUp, mapSize } = asked;
  const hasPoints = survey !== undefined && takesYUp(survey) && survey.paths.length > 0;
  const isSettled = !unitsAreInQuestion(survey) && !toRoutes;
  const pointUnits = unitsAreInQuestion(survey) ? (units ?? survey?.units) : 'pixels';
  const texts = [
    units && isSettled && '--units has no effect: the file settles its own units.',
    origin && isSettled && '--origin has no effect: the file settles its own origin.',
    origin && pointUnits !== 'pixels' && `--origin has no effect on points in ${pointUnits}.`,
    yUp &&
      !hasPoints &&
      '--y-up has no effect: it is for the points in a home-made file. For an export, use --y-axis up.',
    mapSize && !(survey && takesMapSize(survey)) && '--map-size has no effect: the file settles its own size.',
    yAxis &&
      !toRoutes &&
      '--y-axis has no effect: it is for a routes export or code.' + (hasPoints ? ' For IN, use --y-up.' : ''),
  ];
  return texts.flatMap((text) => (text ? warning(text) : []));
}
