import type { Format, ReadableFormat, Writer } from './format.ts';
import { json } from './json/index.ts';
import { routesJson, routesXml } from './routes/index.ts';
import { SHEET_FORMATS } from './sheets/export.ts';
import { tmj, tmx } from './tiled/export.ts';
import { xml } from './xml/index.ts';

// The first format to recognise a file, or to own a file ending, gets it.
const FORMATS: readonly Format[] = [json, xml, routesJson, routesXml, tmj, tmx, ...SHEET_FORMATS];

export const READERS: readonly ReadableFormat[] = FORMATS.filter(
  (format): format is ReadableFormat => 'reader' in format,
);
export const WRITERS: readonly Writer[] = FORMATS.filter((format): format is Writer => 'write' in format);
