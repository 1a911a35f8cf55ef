import { standingAlone } from '../../level/project/roster.ts';
import { levelSchema, type Level } from '../../level/schema.ts';
import { integrityFaults } from '../integrity.ts';
import { formatPath, quote, type Message } from '../message.ts';
import { ruleOf } from '../read/scalars.ts';
import { WRITERS } from '../registry.ts';
import { isTooLarge, TOO_LARGE } from '../size.ts';
import { limitsPassedBy, limitText } from '../../level/limits.ts';
import { measuresOf } from '../json/measure.ts';

export interface WriteResult {
  text: string;
  /** What the format cannot hold, or why the file would not open again. After an error, `text` is not to be saved. */
  messages: Message[];
}

/**
 * Writes a level as `json`, `xml`, `routes-json`, `routes-xml`, `csharp`, `javascript`, `godot`, `svg`, `tmj` or `tmx`,
 * or one of its lists as `waves-csv`, `enemies-csv` or `towers-csv`. The same level always gives the same text. Throws
 * only on an unknown format. With a `fileName`, a C# class is named after the file and not the level.
 */
export function writeLevel(given: Level, format: string, fileName?: string): WriteResult {
  const level = standingAlone(given);
  const writer = WRITERS.find(({ id }) => id === format);
  if (!writer)
    throw new RangeError(`Unknown format ${quote(format)}. Use one of ${WRITERS.map(({ id }) => id).join(', ')}.`);
  const { text, messages } = writer.write(level, fileName);
  if (!writer.reader) return { text, messages };
  const obstacle = isTooLarge(text) ? TOO_LARGE : firstFault(level);
  if (obstacle)
    messages.push({ severity: 'warning', text: `Marchline will not be able to open this file. ${obstacle}` });
  return { text, messages };
}

function firstFault(level: Level): string | undefined {
  const issue = levelSchema.safeParse(level, { error: ruleOf }).error?.issues[0];
  if (issue) return `${formatPath(issue.path)} ${issue.message}.`;
  const [fault] = integrityFaults(level);
  const limit = limitsPassedBy(measuresOf(level)).find((passed) => passed !== 'fileBytes');
  return fault?.text ?? (limit && `The level is past ${limitText(limit)}.`);
}
