import type { Level } from '../../level/schema.ts';
import { quote, warning, type Message } from '../message.ts';
import { decimalMarkIn, textIn, type DecimalMark } from './cellText.ts';
import { FIELDS, type Match } from './claims.ts';
import { propertyColumn, type Column, type SheetKind } from './columns.ts';
import { converterOf, type Converter } from './converter.ts';
import { doubtsOf } from './doubts.ts';
import type { Named } from './references.ts';
import { columnLetters, type Row, type Sheet } from './sheet.ts';
import type { Placing } from './wavePlaces.ts';
import { propertyInTitle } from './words.ts';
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

/** Takes the cells of one sheet into items, and collects what there is to say of them. */
export class SheetReader {
  readonly messages: Message[];
  readonly sheet: Sheet;
  readonly matches: Match[];
  readonly options: SheetOptions;
  /** The names in its cells that no enemy had. */
  readonly unknownEnemies: string[] = [];
  /** The ids of the enemies, or else the tower types, that the sheet names. */
  readonly named = new Set<string>();
  private readonly mark: DecimalMark | undefined;
  private readonly converters: (Converter | undefined)[];
  private readonly said = { error: 0, warning: 0 };

  constructor({ sheet, kind, matches }: Reading, options: SheetOptions = {}) {
    [this.sheet, this.matches, this.options] = [sheet, matches, options];
    this.messages = [...sheet.notes.slice(0, MOST_MESSAGES), ...doubtsOf({ sheet, kind, matches })].map(warning);
    const numeric = matches.flatMap(({ target }, at) => (FIELDS[kind].get(target)?.kind === 'number' ? at : []));
    const shown = new Set(
      sheet.rows.flatMap(({ cells }) => numeric.flatMap((at) => decimalMarkIn(cells[at] ?? '') ?? [])),
    );
    this.mark = sheet.mark === '.' ? '.' : shown.size === 1 ? [...shown][0] : undefined;
    this.converters = matches.map((match, at) => converterOf(sheet, at, match, this.mark));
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
    if (column.kind === 'number' && this.sheet.mark === 'unsure' && !this.mark && /^[1-9]\d{0,2}\.\d{3}$/.test(cell)) {
      this.say('error', row, at, `${quote(cell)} could be ${cell.replace('.', '')} or ${cell}0. Write one of those.`);
      return item;
    }
    const context = { level, isForFile: true };
    const own = this.converters[at]?.(cell, level, () => column.read(item, context));
    const written = column.write(item, own ?? cell, { ...context, mark: own === undefined ? this.mark : '.' });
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

  /** An unquoted decimal comma makes a cell too many, and moves those after it. */
  private checkWidths(): void {
    const { headings, rows, source, hasNoHeader } = this.sheet;
    const width = headings.findLastIndex(({ title }) => title !== '') + 1;
    if (source !== 'text' || this.matches[width]?.target !== 'property' || hasNoHeader) return;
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
