import type { Format } from '../format.ts';
import { parseJson } from './parse.ts';
import { writeJson } from './write.ts';

export const json: Format = {
  id: 'json',
  label: 'JSON',
  extension: 'json',
  mimeType: 'application/json',
  description: 'The whole level. Opens again here, and plays in marchline/core as it is.',
  reader: { recognises: (text) => /^\s*([{[]|\/[/*])/.test(text), parse: parseJson },
  write: (level) => ({ text: writeJson(level), messages: [] }),
};
