import { quote } from '../../formats/message.ts';
import { formatByEnding } from '../../formats/format.ts';
import type { MapSize, Units } from '../../formats/import/survey.ts';
import { WRITERS } from '../../formats/registry.ts';
import type { RoutesExport } from '../../level/schema.ts';
import type { Invocation, Option } from '../command.ts';
import { UsageError } from '../failure.ts';
import { STANDARD_STREAM } from '../files.ts';

const FORMAT_IDS = WRITERS.map(({ id }) => id);

export const CONVERT_OPTIONS: Record<string, Option> = {
  to: { value: 'FORMAT', help: `${anyOf(FORMAT_IDS)}. Default: by the ending of OUT, and json when OUT is -.` },
  into: { value: 'FILE', help: 'Read IN as a sheet of waves, enemies or tower types, and put it into this level.' },
  share: { help: "With --into, give the sheet's enemies and tower types to the level's project." },
  list: { help: 'List the levels, paths and tile layers in IN, and write nothing.' },
  pick: {
    value: 'NAME',
    repeatable: true,
    help: 'Import this path, LDtk level, worksheet or map of a zip. Repeat it for more paths.',
  },
  markers: { help: "Import a map's other objects or entities as markers, and its tower places as slots." },
  'no-art': { help: "Leave out a map's art, which otherwise becomes the level's background." },
  units: {
    value: 'cells|pixels|fractions',
    help: 'Of the points in a scene, SVG or home-made IN, or else of a routes or code export, which has no fractions.',
  },
  origin: { value: 'centre|top-left', help: 'The spot of a sprite that a point gives. Applies as --units does.' },
  'tile-size': {
    value: 'N',
    help: "Pixels a cell. Default: the file's own, or 32. For a Unity or 3D scene, its units a cell.",
  },
  'map-size': {
    value: 'WxH',
    help: "Of a home-made IN, in cells, or in pixels as 800x600px. Default: the file's own.",
  },
  'y-up': { help: 'The y of the points in a home-made IN runs up.' },
  'y-axis': { value: 'down|up', help: 'Of a routes or code export.' },
};

export interface Asked extends Partial<Omit<RoutesExport, 'units'>> {
  units: Units | undefined;
  yUp: true | undefined;
  mapSize: MapSize | undefined;
  pick: string[];
  markers: boolean;
  tileSize: number | undefined;
}

export function askedIn({ options, lists }: Invocation): Asked {
  return {
    pick: lists.get('pick') ?? [],
    markers: options.has('markers'),
    units: oneOf('units', options.get('units'), ['cells', 'pixels', 'fractions']),
    yUp: options.has('y-up') || undefined,
    mapSize: mapSizeOf(options.get('map-size')),
    origin: oneOf('origin', options.get('origin')?.replace(/^center$/i, 'centre'), ['centre', 'top-left']),
    yAxis: oneOf('y-axis', options.get('y-axis'), ['down', 'up']),
    tileSize: tileSizeOf(options.get('tile-size')),
  };
}

export function chooseFormat(output: string, asked: string | undefined): string {
  const byEnding = formatByEnding(WRITERS, output);
  if (asked === undefined && byEnding?.table) {
    const ids = WRITERS.flatMap(({ id, table }) => (table ? id : []));
    throw new UsageError(`A CSV file holds one list. Add --to with ${anyOf(ids)}.`);
  }
  const format = oneOf('to', asked, FORMAT_IDS) ?? (output === STANDARD_STREAM ? 'json' : byEnding?.id);
  if (format) return format;
  throw new UsageError(`The ending of "${output}" names no format. Add --to with ${anyOf(FORMAT_IDS)}.`);
}

function anyOf(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);
}

function oneOf<const Word extends string>(
  option: string,
  text: string | undefined,
  words: readonly Word[],
): Word | undefined {
  if (text === undefined) return undefined;
  const word = words.find((known) => known === text.toLowerCase());
  if (word) return word;
  throw new UsageError(`--${option} must be ${anyOf(words)}, not ${quote(text)}.`);
}

function mapSizeOf(text: string | undefined): MapSize | undefined {
  if (text === undefined) return undefined;
  const [, width, height, pixels] = /^([1-9]\d*) ?[x×,] ?([1-9]\d*) ?(px)?$/i.exec(text) ?? [];
  if (width) return { width: Number(width), height: Number(height), units: pixels ? 'pixels' : 'cells' };
  throw new UsageError(`--map-size must be cells, as in 20x12, or pixels, as in 800x600px, not ${quote(text)}.`);
}

function tileSizeOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const size = /^[\d.]+$/.test(text) ? Number(text) : NaN;
  if (size > 0 && Number.isFinite(size)) return size;
  throw new UsageError(`--tile-size must be a number of pixels above 0, not ${quote(text)}.`);
}
