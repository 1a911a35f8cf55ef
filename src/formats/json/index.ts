import { LEVEL_FAMILY, AS_JSON, type ReadableFormat } from '../format.ts';
import { parseJson } from './parse.ts';
import { writeJson } from './write.ts';

export const json: ReadableFormat = {
  id: 'json',
  label: 'JSON',
  ...AS_JSON,
  family: LEVEL_FAMILY,
  companions: [{ label: 'Schema', url: 'schemas/level.schema.json' }],
  reader: { recognises: (text) => /^\s*([{[]|\/[/*])/.test(text), parse: parseJson },
  write: (level) => ({ text: writeJson(level), messages: [] }),
};
