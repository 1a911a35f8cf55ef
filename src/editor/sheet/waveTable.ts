import { PROPERTY_KEY } from '../../formats/sheets/columnKinds.ts';
import { GROUP_COLUMNS, WAVE_COLUMNS } from '../../formats/sheets/columns.ts';
import { itemsOf } from '../../level/items.ts';
import type { Wave } from '../../level/schema.ts';
import { selectedIds, selectionOf } from '../selection.ts';
import { fieldsOf, type Field } from './fields.ts';
import type { TableOf } from './Grid.ts';
import { duplicateWaveRows, keyOfRow, removeWaveRows, waveRowsOf, type WaveRow } from './waveRows.ts';
import { writeWaves, type WaveColumn } from './writeWaves.ts';

const NUMBER: WaveColumn = { of: 'number', key: 'number', header: 'Wave', type: 'number' };
/** Nothing refers to a group, so its id is nobody's concern. */
const GROUP_FIELDS = GROUP_COLUMNS.filter(({ key }) => key !== 'id');

/** A group may have a property of the same name. */
function ofWave(field: Field<Wave>): WaveColumn {
  const { header, fileHeader } = field;
  const named = fileHeader && { header: `Wave ${header}`, fileHeader: fileHeader.replace(/^P/, 'Wave p') };
  return { ...field, of: 'wave', ...named };
}

/** A row for each group: its wave's number, its own columns, and then its wave's. */
export const waveTable: TableOf = (level, wanted) => {
  const rows = waveRowsOf(level);
  const groups = fieldsOf(GROUP_FIELDS, { level, wanted, items: itemsOf(level, 'group'), prefix: 'group.' });
  const waves = fieldsOf(WAVE_COLUMNS, { level, wanted, items: level.waves, prefix: 'wave.' });
  const columns = [
    NUMBER,
    ...groups.shown.map((field): WaveColumn => ({ ...field, of: 'group' })),
    ...waves.shown.map(ofWave),
  ];
  const at = (indexes: readonly number[]): WaveRow[] => indexes.map((index) => rows[index]!);
  return {
    level,
    columns,
    hidden: [...groups.hidden, ...waves.hidden],
    owners: ['group', 'wave'].map((noun) => ({ noun, prefix: `${noun}.${PROPERTY_KEY}` })),
    keys: rows.map(keyOfRow),
    text(cell) {
      const row = rows[cell.row];
      const field = columns[cell.column]!;
      if (!row) return '';
      if (field.of === 'group') return row.group ? field.column.read(row.group, { level }) : '';
      return field.of === 'wave' ? field.column.read(row.wave, { level }) : String(row.number);
    },
    repeats: ({ row, column }) =>
      columns[column]!.of !== 'group' && row > 0 && row < rows.length && rows[row - 1]!.wave === rows[row]!.wave,
    selectionAt({ row, column }) {
      const { wave, group } = rows[row]!;
      return group && columns[column]!.of === 'group'
        ? selectionOf('group', [group.id])
        : selectionOf('wave', [wave.id]);
    },
    rowsOf(selection) {
      const waveIds = new Set(selectedIds(selection, 'wave'));
      const groupIds = new Set(selectedIds(selection, 'group'));
      return rows.flatMap(({ wave, group }, row) =>
        waveIds.has(wave.id) || (group && groupIds.has(group.id)) ? row : [],
      );
    },
    write: (entries) => writeWaves(level, columns, entries),
    duplicate: (editor, indexes) => duplicateWaveRows(editor, at(indexes)),
    remove: (editor, indexes) => removeWaveRows(editor, at(indexes)),
  };
};
