import { CSHARP_LOADER, LEVEL_FAMILY, type Format } from '../format.ts';
import { parseXml } from './parse.ts';
import { writeXml } from './write.ts';

export const xml: Format = {
  id: 'xml',
  label: 'XML',
  extension: 'xml',
  mimeType: 'application/xml',
  family: LEVEL_FAMILY,
  syntax: 'XML',
  companions: [CSHARP_LOADER, { label: 'Schema', url: 'schemas/level.xsd' }],
  reader: { recognises: (text) => /^\s*</.test(text), parse: parseXml },
  write: writeXml,
};
