import type { Level } from '../../level/schema.ts';
import { json } from '../json/index.ts';
import { decode } from './decode.ts';
import { levelInText } from './levelInText.ts';
import { Report } from './report.ts';

/** Reads JSON that Marchline itself wrote. The first screen loads this, and none of what explains other files. */
export function readJson(text: string): Level | undefined {
  const report = new Report();
  try {
    return levelInText(decode(text, report), json.reader, report).level;
  } catch {
    return undefined;
  }
}
