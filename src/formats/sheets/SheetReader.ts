import type { Level } from '../../level/schema.ts';
import { quote, warning, type Message } from '../message.ts';
import { decimalMarkIn, numberIn, textIn, type DecimalMark } from './cellText.ts';
import { propertyColumn, type Column, type SheetKind } from './columns.ts';
import { FIELDS, type Match } from './matching.ts';
import type { Named } from './references.ts';
import { columnLetters, filledCells, mostAre, type Row, type Sheet } from './sheet.ts';
import type { Placing } from './wavePlaces.ts';
import { propertyInTitle, type Unit } from './words.ts';
import { distinctNames } from '../../level/distinctNames.ts';
import type { Properties } from '../../level/schema.ts';

/** A sheet, and how it is to be read. */
export interface Reading {
  sheet: Sheet;
  kind: SheetKind;
  matches: Match[];
}

/** What someone who is asked may choose besides. */
export interface SheetOptions {
  placing?: Placing | undefined;
  /** Names that no enemy has, each with the id of the enemy that is meant. */
  standIns?: readonly Named[] | undefined;
}

/** A field, and the place of its cells in a row. */
export interface Placed<Item> {
  column: Column<Item>;
  at: number;
}

const MOST_MESSAGES = 50;

const IN_OWN_UNIT: Record<Unit, (value: number, level: Level) => number> = {
  ms: (value) => value / 1000,
  min: (value) => value * 60,
  ticks: (value, { tickRate }) => value / tickRate,
  px: (value, { grid }) => value / grid.tileSize,
  '%': (value) => value / 100,
  period: (value) => value && 1 / value,
  'period-ms': (value) => value && 1000 / value,
};

/** By a field's unit: the figure from which another unit is likelier, and that unit. */
const TOO_LARGE: Record<string, [least: number, name: string, short: string]> = {
  s: [200, 'milliseconds', 'ms'],
  cells: [30, 'pixels', 'px'],
  'cells/s': [30, 'pixels', 'px'],
};

/** Takes the cells of one sheet into items, and collects what there is to say of them. */
export class SheetReader {
  readonly messages: Message[];
  readonly sheet: Sheet;
  readonly matches: Match[];
  readonly options: SheetOptions;
  /** The names in its cells that no enemy had. */
  readonly unknownEnemies: string[] = [];
  private readonly kind: SheetKind;
  private readonly mark: DecimalMark | undefined;
  private readonly said = { error: 0, warning: 0 };

  constructor({ sheet, kind, matches }: Reading, options: SheetOptions = {}) {
    this.options = options;
    [this.sheet, this.kind, this.matches] = [sheet, kind, matches];
    this.messages = sheet.notes.slice(0, MOST_MESSAGES).map(warning);
    const numeric = matches.flatMap(({ target }, at) => (FIELDS[kind].get(target)?.kind === 'number' ? at : []));
    const shown = new Set(
      sheet.rows.flatMap(({ cells }) => numeric.flatMap((at) => decimalMarkIn(cells[at] ?? '') ?? [])),
    );
    this.mark = sheet.mark === '.' ? '.' : shown.size === 1 ? [...shown][0] : undefined;
    for (const at of numeric) this.doubtUnit(at);
    this.checkWidths();
  }

  placesOf(target: string): number[] {
    return this.matches.flatMap((match, at) => (match.target === target ? at : []));
  }

  /** The columns that the sheet has of these, in their order, and then its properties. */
  placed<Item extends { properties?: Properties | undefined }>(
    columns: readonly Column<Item>[],
    prefix: string,
    properties: string,
  ): Placed<Item>[] {
    const distinct = distinctNames();
    const fields = columns.flatMap((column) => this.placesOf(prefix + column.key).map((at) => ({ column, at })));
    const own = this.placesOf(properties).map((at) => {
      const { title } = this.sheet.headings[at]!;
      const name = propertyInTitle(title)?.name ?? (textIn(title) || `column ${columnLetters(at)}`);
      return { column: propertyColumn<Item>(distinct(name)), at };
    });
    return [...fields, ...own];
  }

  /** The item with this cell; or, having said why not, as it was. */
  write<Item>(item: Item, { column, at }: Placed<Item>, row: Row, level: Level, cell = row.cells[at] ?? ''): Item {
    const { unit } = this.matches[at] ?? {};
    if (column.kind === 'number' && this.sheet.mark === 'unsure' && !this.mark && /^[1-9]\d{0,2}\.\d{3}$/.test(cell)) {
      this.say('error', row, at, `${quote(cell)} could be ${cell.replace('.', '')} or ${cell}0. Write one of those.`);
      return item;
    }
    const isPeriod = unit?.startsWith('period') && column.kind === 'number';
    const amount =
      unit && column.kind === 'number' ? numberIn(isPeriod ? cell.replace(/\s?s$/, '') : cell, this.mark) : undefined;
    const isConverted = unit && amount && 'value' in amount;
    const text = isConverted ? String(IN_OWN_UNIT[unit](amount.value, level)) : cell;
    const written = column.write(item, text, { level, mark: isConverted ? '.' : this.mark, isForFile: true });
    if ('value' in written) return written.value;
    this.say('error', row, at, written.refusal);
    return item;
  }

  say(severity: Message['severity'], row: Row, at: number | undefined, text: string): void {
    if (++this.said[severity] > MOST_MESSAGES) {
      if (this.said[severity] === MOST_MESSAGES + 1)
        this.messages.push({ severity, text: `Further ${severity}s are not listed.` });
      return;
    }
    const { source, name, headings } = this.sheet;
    const title = at === undefined ? '' : quote(headings[at]?.title ?? '');
    const column = at === undefined ? '' : `, column ${columnLetters(at)}${title === '""' ? '' : ` (${title})`}`;
    const place = source === 'tree' ? title || `Entry ${row.number}` : `Row ${row.number}${column}`;
    this.messages.push({
      severity,
      text: `${place}${source === 'workbook' ? ` of ${quote(name)}` : ''}: ${text}`,
      ...row.position,
    });
  }

  private doubtUnit(at: number): void {
    const { target, unit } = this.matches[at]!;
    const { title } = this.sheet.headings[at]!;
    const own = FIELDS[this.kind].get(target)?.unit ?? '';
    const [least, name, short] = TOO_LARGE[own] ?? [];
    if (
      unit ||
      !least ||
      title.includes(`(${own})`) ||
      !mostAre(filledCells(this.sheet, at), (cell) => Number(cell) >= least)
    )
      return;
    const meant = own === 's' ? 'seconds' : 'cells';
    this.messages.push(
      warning(`${quote(title)} was read in ${meant}. If it is in ${name}, call it ${quote(`${title} (${short})`)}.`),
    );
  }

  /** An unquoted decimal comma makes a cell too many, and moves those after it. */
  private checkWidths(): void {
    const { headings, rows, source, notes } = this.sheet;
    const width = headings.findLastIndex(({ title }) => title !== '') + 1;
    if (
      source !== 'text' ||
      this.matches[width]?.target !== 'property' ||
      notes.some((note) => note.startsWith('No row'))
    )
      return;
    for (const row of rows)
      if (/^\d+$/.test(row.cells[width] ?? ''))
        this.say(
          'error',
          row,
          undefined,
          `It has more cells than the header. Name every column, and put quotes around a number with a comma.`,
        );
  }
}
