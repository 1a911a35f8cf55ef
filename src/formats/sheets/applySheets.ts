import { limitsPassedBy, limitText } from '../../level/limits.ts';
import type { RosterList } from '../../level/project/roster.ts';
import type { Level } from '../../level/schema.ts';
import { measuresOf } from '../json/measure.ts';
import { listing, warning, type Message } from '../message.ts';
import { applyRoster } from './applyRoster.ts';
import { applyWaves } from './applyWaves.ts';
import type { SheetKind } from './columns.ts';
import { keptAsProperties } from './doubts.ts';
import { ENEMIES, TOWER_TYPES } from './entries.ts';
import { levelsOfTables } from './levelTables.ts';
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
  /** How each sheet was read. */
  readings: Reading[];
  /** The ids of the entries that the sheets name. */
  named: Record<RosterList, string[]>;
  /** The names in the cells that no enemy had. */
  unknownEnemies: string[];
}

/** A reading whose columns may still be left to be matched. */
export type Choice = Omit<Reading, 'matches'> & { matches?: Reading['matches'] | undefined };

/** Every roster, and one table of waves: that which is named after the level or its file, or else the first. */
export function usualChoices(sheets: readonly Sheet[], level?: Level, levelFile = ''): Choice[] {
  const known = sheets.flatMap((sheet): Choice | [] => {
    const kind = level ? kindIn(level, sheet) : sheet.kind;
    return kind ? { sheet, kind } : [];
  });
  const tables = known.flatMap(({ sheet, kind }) => (kind === 'waves' ? sheet : []));
  const [waves = tables[0]] = levelsOfTables(tables, [{ name: level?.name, file: levelFile }]).keys();
  return known.filter(({ sheet, kind }) => kind !== 'waves' || sheet === waves);
}

export function sheetsLeftOut(sheets: readonly Sheet[], choices: readonly Choice[]): Message[] {
  const names = sheets.filter((sheet) => !choices.some((choice) => choice.sheet === sheet)).map(({ name }) => name);
  return names.length > 0 ? [warning(`Left out the table${names.length > 1 ? 's' : ''} ${listing(names)}.`)] : [];
}

function propertiesIn(level: Level, kind: SheetKind): Set<string> {
  const items = kind === 'waves' ? level.waves.flatMap((wave) => [wave, ...wave.groups]) : level[kind];
  return new Set(items.flatMap(({ properties = {} }) => Object.keys(properties)));
}

/** The level with the sheets in it. */
export function applySheets(before: Level, choices: readonly Choice[], options?: SheetOptions): Applied {
  let level = before;
  const messages: Message[] = [];
  const readings: Reading[] = [];
  const named: Applied['named'] = { enemies: [], towerTypes: [] };
  let unknownEnemies: string[] = [];
  for (const [kind, apply] of Object.entries(APPLY))
    for (const choice of choices.filter((other) => other.kind === kind)) {
      readings.push({ ...choice, matches: choice.matches ?? matchColumns(choice.sheet, choice.kind, level) });
      const reader = new SheetReader(readings.at(-1)!, options);
      level = apply(level, reader);
      messages.push(
        ...reader.messages,
        ...keptAsProperties(readings.at(-1)!, propertiesIn(before, choice.kind)).map(warning),
      );
      for (const id of reader.named) named[kind === 'towerTypes' ? kind : 'enemies'].push(id);
      unknownEnemies = [...new Set([...unknownEnemies, ...reader.unknownEnemies])];
    }
  const [limit] = limitsPassedBy(measuresOf(level));
  if (limit) messages.push({ severity: 'error', text: `The level would be past ${limitText(limit)}.` });
  const errors = messages.filter(({ severity }) => severity === 'error');
  return errors.length > 0
    ? { level: undefined, messages: errors, readings, named, unknownEnemies }
    : { level, messages, readings, named, unknownEnemies };
}
