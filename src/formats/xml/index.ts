import type { Format } from '../format.ts';
import { parseXml } from './parse.ts';
import { writeXml } from './write.ts';

export const xml: Format = {
  id: 'xml',
  label: 'XML',
  extension: 'xml',
  mimeType: 'application/xml',
  description: 'The whole level, with exactly the same data as JSON. Opens again here.',
  reader: { recognises: (text) => /^\s*</.test(text), parse: parseXml },
  write: writeXml,
};
