import type { Format, Reader, Write } from './format.ts';
import { json } from './json/index.ts';
import { routesJson, routesXml } from './routes/index.ts';
import { tmj, tmx } from './tiled/export.ts';
import { xml } from './xml/index.ts';

export type ReadableFormat = Format & { reader: Reader };
export type Writer = Format & { write: Write };

// The first format to recognise a file, or to own a file ending, gets it.
const FORMATS: readonly Format[] = [json, xml, routesJson, routesXml, tmj, tmx];

export const READERS: readonly ReadableFormat[] = FORMATS.filter(
  (format): format is ReadableFormat => 'reader' in format,
);
export const WRITERS: readonly Writer[] = FORMATS.filter((format): format is Writer => 'write' in format);

export function formatByEnding<F extends Format>(formats: readonly F[], fileName: string): F | undefined {
  return formats.find(({ extension }) => fileName.toLowerCase().endsWith(`.${extension}`));
}
