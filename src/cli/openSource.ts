import { basename } from 'node:path';
import { baseName, fileStem, folded, isDocument, referredPath } from '../formats/import/fileNames.ts';
import type { Message } from '../formats/index.ts';
import { listing, pathEnd, warning } from '../formats/message.ts';
import { bytesOf, isTooLarge } from '../formats/size.ts';
import type { MapSource } from '../formats/update/updateFromMap.ts';
import { areMaps, companionsIn } from '../workers/mapFiles.ts';
import { STANDARD_STREAM } from './files.ts';
import { companionsOf } from './mapFiles.ts';

export interface Source extends Omit<MapSource, 'fileName'> {
  fileName: string | undefined;
  /** The paths of the other files that were read from the disk. */
  realPaths: string[];
  /** The picks that are left, after any that chose a map in a zip. */
  pick: readonly string[];
  messages: Message[];
}

const error = (text: string): Message => ({ severity: 'error', text });

/** A file to import, or a map in a zip, with the files that it names. */
export async function openSource(
  file: string,
  bytes: Uint8Array,
  pick: readonly string[] = [],
): Promise<Source | Message> {
  if (Buffer.from(bytes.subarray(0, 4)).toString() === 'PK\x03\x04' && !isTooLarge(bytes)) {
    const { unzip } = await import('../workers/unzip.ts');
    const unzipped = await unzip(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    if ('files' in unzipped && !isDocument(unzipped.files)) return mapAmong(unzipped.files, pick);
    // A damaged workbook is for its own reader to explain.
    if ('failure' in unzipped && /\.zip$/i.test(file)) return error(unzipped.failure);
  }
  const alone = { bytes, pick, messages: [], fileName: undefined, companions: new Map(), realPaths: [] };
  return file === STANDARD_STREAM
    ? alone
    : { ...alone, fileName: basename(file), ...(await companionsOf(file, bytes)) };
}

async function mapAmong(files: File[], picks: readonly string[]): Promise<Source | Message> {
  const verdicts = await areMaps(files);
  const maps = files.filter((_, i) => verdicts[i]);
  if (maps.length === 0) return error('This is a zip archive with no map or scene in it. Unpack it first.');
  const namedBy = (pick: string): File[] => {
    const wanted = folded(referredPath(pick));
    const exact = maps.filter(({ name }) => folded(name) === wanted);
    const isLike = ({ name }: File): boolean =>
      folded(name).endsWith(`/${wanted}`) || folded(fileStem(name)) === wanted;
    return exact.length > 0 ? exact : maps.filter(isLike);
  };
  // With one map, a path may well have its name.
  const at = picks.findIndex((pick) => namedBy(pick).length > 0 && (maps.length > 1 || fileStem(pick) !== pick));
  const [map, ...rivals] = at < 0 ? maps : namedBy(picks[at]!);
  const namesOf = (some: File[]): string => listing(some.map(({ name }) => pathEnd(name)));
  if (rivals.length > 0)
    return error(`This zip holds several maps. Choose one with --pick: ${namesOf([map!, ...rivals])}.`);

  const bytes = await bytesOf(map!);
  const others = maps.filter((other) => other !== map);
  return {
    fileName: baseName(map!.name),
    bytes,
    companions: await companionsIn(files, map!, bytes),
    realPaths: [],
    pick: picks.filter((_, i) => i !== at),
    messages: others.length > 0 ? [warning(`Left out the zip's other maps: ${namesOf(others)}.`)] : [],
  };
}
