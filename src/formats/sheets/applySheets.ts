import { limitsPassedBy, limitText } from '../../level/limits.ts';
import type { Level } from '../../level/schema.ts';
import { measuresOf } from '../json/measure.ts';
import { listing, warning, type Message } from '../message.ts';
import { applyRoster, ENEMIES, TOWER_TYPES } from './applyRoster.ts';
import { applyWaves } from './applyWaves.ts';
import type { SheetKind } from './columns.ts';
import { matchColumns } from './matching.ts';
import { kindIn } from './recognise.ts';
import type { Sheet } from './sheet.ts';
import { SheetReader, type Reading, type SheetOptions } from './SheetReader.ts';

/** In the order to apply them: waves name enemies. */
const APPLY: Record<SheetKind, (level: Level, reader: SheetReader) => Level> = {
  enemies: (level, reader) => applyRoster(level, reader, ENEMIES),
  towerTypes: (level, reader) => applyRoster(level, reader, TOWER_TYPES),
  waves: applyWaves,
};

export interface Applied {
  /** Undefined when any message is an error. */
  level: Level | undefined;
  messages: Message[];
}

/** A reading whose columns may still be left to be matched. */
export type Choice = Omit<Reading, 'matches'> & { matches?: Reading['matches'] | undefined };

/** Every roster, and the first table of waves, since a second would only replace it. */
export function usualChoices(sheets: readonly Sheet[], level?: Level): Choice[] {
  const known = sheets.flatMap((sheet): Choice | [] => {
    const kind = level ? kindIn(level, sheet) : sheet.kind;
    return kind ? { sheet, kind } : [];
  });
  const waves = known.find(({ kind }) => kind === 'waves');
  return known.filter((choice) => choice.kind !== 'waves' || choice === waves);
}

export function sheetsLeftOut(sheets: readonly Sheet[], choices: readonly Choice[]): Message[] {
  const names = sheets.filter((sheet) => !choices.some((choice) => choice.sheet === sheet)).map(({ name }) => name);
  return names.length > 0 ? [warning(`Left out the table${names.length > 1 ? 's' : ''} ${listing(names)}.`)] : [];
}

/** The level with the sheets in it, and how each was read. */
export function applySheets(
  before: Level,
  choices: readonly Choice[],
  options?: SheetOptions,
): Applied & { readings: Reading[]; unknownEnemies: string[] } {
  let level = before;
  const messages: Message[] = [];
  const readings: Reading[] = [];
  let unknownEnemies: string[] = [];
  for (const [kind, apply] of Object.entries(APPLY))
    for (const choice of choices.filter((other) => other.kind === kind)) {
      readings.push({ ...choice, matches: choice.matches ?? matchColumns(choice.sheet, choice.kind, level) });
      const reader = new SheetReader(readings.at(-1)!, options);
      level = apply(level, reader);
      messages.push(...reader.messages);
      unknownEnemies = [...new Set([...unknownEnemies, ...reader.unknownEnemies])];
    }
  const [limit] = limitsPassedBy(measuresOf(level));
  if (limit) messages.push({ severity: 'error', text: `The level would be past ${limitText(limit)}.` });
  const errors = messages.filter(({ severity }) => severity === 'error');
  return errors.length > 0
    ? { level: undefined, messages: errors, readings, unknownEnemies }
    : { level, messages, readings, unknownEnemies };
}
