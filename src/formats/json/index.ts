import { LEVEL_FAMILY, type ReadableFormat } from '../format.ts';
import { parseJson } from './parse.ts';
import { writeJson } from './write.ts';

export const json: ReadableFormat = {
  id: 'json',
  label: 'JSON',
  extension: 'json',
  mimeType: 'application/json',
  family: LEVEL_FAMILY,
  syntax: 'JSON',
  companions: [{ label: 'Schema', url: 'schemas/level.schema.json' }],
  reader: { recognises: (text) => /^\s*([{[]|\/[/*])/.test(text), parse: parseJson },
  write: (level) => ({ text: writeJson(level), messages: [] }),
};
