import { toCsv, type CsvCell } from '../../level/csv.ts';
import type { Level, Properties } from '../../level/schema.ts';
import type { Family, Format } from '../format.ts';
import { inQuotes, textCell } from './cellText.ts';
import {
  ENEMY_COLUMNS,
  GROUP_COLUMNS,
  headerWithUnit,
  propertyColumns,
  TOWER_COLUMNS,
  WAVE_COLUMNS,
} from './columns.ts';
import type { Column } from './columns.ts';
import { TOTAL_CELL } from './words.ts';

type Item = { properties?: Properties | undefined };

function headerOf<One>(column: Column<One>, owner = 'Property'): string {
  return column.kind === 'property' ? `${owner}: ${textCell(column.header) || '""'}` : headerWithUnit(column);
}

function cellOf<One>({ kind, read }: Column<One>, item: One | undefined, level: Level): CsvCell {
  const cell = item ? read(item, { level, isForFile: true }) : '';
  // As text, a negative number would be guarded like a formula.
  if ((kind === 'number' || kind === 'property') && String(Number(cell)) === cell && Number.isFinite(Number(cell)))
    return Number(cell);
  // Such a name would pass for a row of totals, or a remark.
  return kind !== 'list' && (TOTAL_CELL.test(cell) || /^(#|\/\/)\s/.test(cell)) ? inQuotes(cell) : cell;
}

function rosterRows<One extends Item>(
  fields: readonly Column<One>[],
  items: readonly One[],
  level: Level,
): CsvCell[][] {
  const columns = [...fields, ...propertyColumns(items)];
  return [
    columns.map((column) => headerOf(column)),
    ...items.map((item) => columns.map((column) => cellOf(column, item, level))),
  ];
}

/** A row a group, with the wave's own cells in its first. What is seldom changed comes last. */
function waveRows(level: Level): CsvCell[][] {
  const { waves } = level;
  const ofWaves = [...WAVE_COLUMNS, ...propertyColumns(waves)];
  const ofGroups = [...GROUP_COLUMNS, ...propertyColumns(waves.flatMap(({ groups }) => groups))];
  const lateness = ({ key, kind }: Pick<Column<never>, 'key' | 'kind'>, isOfWave: boolean): number =>
    key === 'id' ? 4 : kind === 'property' ? 3 : key === 'name' ? 0 : isOfWave ? 2 : 1;
  const order = [
    ...ofWaves.map((column) => lateness(column, true)),
    ...ofGroups.map((column) => lateness(column, false)),
  ]
    .map((rank, at) => ({ rank, at }))
    .sort((a, b) => a.rank - b.rank);
  const row = (first: CsvCell, cells: CsvCell[]): CsvCell[] => [first, ...order.map(({ at }) => cells[at]!)];
  const header = row('Wave', [
    ...ofWaves.map((column) => headerOf(column, 'Wave property')),
    ...ofGroups.map((column) => headerOf(column)),
  ]);
  const body = waves.flatMap((wave, index) =>
    (wave.groups.length > 0 ? wave.groups : [undefined]).map((group, at) =>
      row(index + 1, [
        ...ofWaves.map((column) => cellOf(column, at === 0 ? wave : undefined, level)),
        ...ofGroups.map((column) => cellOf(column, group, level)),
      ]),
    ),
  );
  return [header, ...body];
}

const family: Family = {
  name: 'Spreadsheet',
  purpose: 'Waves, enemies or tower types, to edit and drop back here.',
};

function sheet(id: string, table: string, rows: (level: Level) => CsvCell[][]): Format {
  const write: Format['write'] = (level) => ({ text: toCsv(rows(level)), messages: [] });
  return { id, label: `${table} CSV`, extension: 'csv', mimeType: 'text/csv', syntax: 'CSV', family, table, write };
}

export const SHEET_FORMATS: readonly Format[] = [
  sheet('waves-csv', 'Waves', waveRows),
  sheet('enemies-csv', 'Enemies', (level) => rosterRows(ENEMY_COLUMNS, level.enemies, level)),
  sheet('towers-csv', 'Tower types', (level) => rosterRows(TOWER_COLUMNS, level.towerTypes, level)),
];
