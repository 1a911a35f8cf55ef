import type { Level } from '../../../level/schema.ts';
import { applySheets, usualChoices } from '../applySheets.ts';
import { readSheets } from '../readSheets.ts';

/** Reads a sheet into a level as the command line does. `said` has the texts of all the messages. */
export function into(
  level: Level,
  input: string | Uint8Array,
  fileName?: string,
): { level: Level | undefined; said: string[] } {
  const { sheets, messages } = readSheets(input, fileName);
  const choices = usualChoices(sheets, level);
  const applied = choices.length > 0 ? applySheets(level, choices) : { level: undefined, messages: [] };
  return { level: applied.level, said: [...messages, ...applied.messages].map(({ text }) => text) };
}

/** As in `7 mite, 2 weevil`, for each wave. */
export function wavesOf(level: Level | undefined): string[] | undefined {
  return level?.waves.map(({ groups }) => groups.map(({ count, enemy }) => `${count} ${enemy}`).join(', '));
}
