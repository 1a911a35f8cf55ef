import { textIn } from '../../formats/sheets/cellText.ts';
import type { CellContext } from '../../formats/sheets/columns.ts';
import { newGroup, newWave } from '../../level/create.ts';
import { removeItems } from '../../level/edits/items.ts';
import { suitPaths } from '../../level/edits/suitPaths.ts';
import { idMaker } from '../../level/ids.ts';
import { newIds, referencesTo } from '../../level/items.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import { waveKind } from '../../level/kinds/wave.ts';
import type { Group, Level, Wave } from '../../level/schema.ts';
import { counted, quote, waveName } from '../../level/wording.ts';
import { decimalMarkOf, writeCell, type Field } from './fields.ts';
import { withIdsOfNewRows, withTypedIds } from './ids.ts';
import type { Entry, Refusal, TableColumn, Written } from './table.ts';
import { keyOfRow, waveRowsOf } from './waveRows.ts';

export type WaveColumn =
  (TableColumn & { of: 'number' }) | (Field<Group> & { of: 'group' }) | (Field<Wave> & { of: 'wave' });

/** The rows and waves of a level while entries are written into them. */
class WaveWriter {
  readonly rows: { number: number; group?: Group | undefined }[];
  /** By number. New ones may leave gaps. */
  readonly waves: Map<number, Wave>;
  readonly notes = new Set<string>();
  readonly typedIds = new Map<string, Entry>();
  private readonly context: CellContext;
  private readonly fresh: { wave: Wave; group: Group };
  private readonly nextId: Record<'wave' | 'group', () => string>;

  constructor(
    private readonly level: Level,
    private readonly columns: readonly WaveColumn[],
    private readonly entries: readonly Entry[],
  ) {
    this.rows = waveRowsOf(level);
    this.waves = new Map(level.waves.map((wave, i) => [i + 1, wave]));
    this.context = { level, mark: decimalMarkOf(entries, columns) };
    this.fresh = { wave: newWave(level), group: newGroup(level) };
    const taken = [...idsOf(level.waves), ...referencesTo(level, 'wave'), ...entries.map(({ text }) => textIn(text))];
    this.nextId = { wave: idMaker(waveKind.idPrefix, taken), group: newIds(level, 'group') };
  }

  /** Puts each row in its wave. An empty number goes on from a row above, as under a merged cell. */
  placeRows(): Refusal | undefined {
    const numbers = new Map(this.entries.filter(({ column }) => column === 0).map((entry) => [entry.row, entry]));
    let last = this.waves.size;
    let above = 0;
    for (const index of [...new Set(this.entries.map(({ row }) => row))].sort((a, b) => a - b)) {
      const entry = numbers.get(index);
      const text = entry?.text.trim() ?? '';
      const typed = Number(/^(?:\p{L}+\s?|#)?(\d{1,9})$/u.exec(text)?.[1] ?? 0);
      if (text !== '' && typed < 1)
        return { cell: entry!, cause: `It must be a wave’s number, from 1 up, not ${quote(text)}.` };
      above = typed || above;
      const row = (this.rows[index] ??= { number: last + 1, group: this.newGroup() });
      row.number = above || row.number;
      last = Math.max(last, row.number);
      if (!this.waves.has(row.number)) this.waves.set(row.number, { ...this.fresh.wave, id: this.nextId.wave() });
    }
    return undefined;
  }

  writeGroups(): Refusal | undefined {
    for (const entry of this.entries) {
      const field = this.columns[entry.column]!;
      const row = this.rows[entry.row]!;
      if (field.of !== 'group' || (!row.group && entry.text.trim() === '')) continue;
      const context = { ...this.context, fresh: this.fresh.group };
      const written = writeCell(field, row.group ?? this.newGroup(), entry.text, context);
      if ('refusal' in written) return { cell: entry, cause: written.refusal };
      row.group = written.value;
    }
    return undefined;
  }

  /** A wave's own cell stands in each of its rows. The first that is not empty counts. */
  writeWaves(): Refusal | undefined {
    const firstTexts = new Map<string, string>();
    for (const entry of this.entries) {
      const field = this.columns[entry.column]!;
      const { number } = this.rows[entry.row]!;
      const text = entry.text.trim();
      if (field.of !== 'wave') continue;
      const wave = this.waves.get(number)!;
      const place = `${number} ${field.key}`;
      const written = writeCell(field, wave, text, { ...this.context, fresh: this.fresh.wave });
      if ('refusal' in written) return { cell: entry, cause: written.refusal };
      const first = firstTexts.get(place);
      if (first && text && text !== first)
        this.notes.add(`“${field.header}” is taken from the first row of each wave.`);
      if (first) continue;
      firstTexts.set(place, text);
      if (field.column.key === 'id') this.typedIds.set(wave.id, entry);
      else this.waves.set(number, written.value);
    }
    return undefined;
  }

  /** With every wave, in the order of their numbers, holding the groups of its rows. */
  assembled(): Level {
    const groups = new Map([...this.waves.keys()].sort((a, b) => a - b).map((number) => [number, [] as Group[]]));
    for (const { number, group } of this.rows) if (group) groups.get(number)!.push(group);
    const waves = [...groups].map(([number, own]) => {
      const wave = this.waves.get(number)!;
      const isSame = own.length === wave.groups.length && own.every((group, i) => group === wave.groups[i]);
      return isSame ? wave : { ...wave, groups: own };
    });
    return { ...this.level, waves };
  }

  private newGroup(): Group {
    return { ...this.fresh.group, id: this.nextId.group() };
  }
}

/** A wave's number moves a row to that wave, or to a new one. A wave that is left with no row goes. */
export function writeWaves(
  before: Level,
  columns: readonly WaveColumn[],
  entries: readonly Entry[],
): Written | Refusal {
  const writer = new WaveWriter(before, columns, entries);
  const refusal = writer.placeRows() ?? writer.writeGroups() ?? writer.writeWaves();
  if (refusal) return refusal;

  const inUse = new Set(writer.rows.map(({ number }) => number));
  const emptied = before.waves.filter((_, i) => !inUse.has(i + 1));
  const kept = removeItems(writer.assembled(), 'wave', idsOf(emptied));
  const renamed = withTypedIds(kept.level, 'wave', writer.typedIds);
  if ('cause' in renamed) return renamed;
  const hasPaths = entries.some(({ column, text }) => columns[column]!.key === 'group.path' && text.trim() !== '');
  const suited = hasPaths ? { level: renamed.level, effects: [] } : suitPaths(before, renamed.level);

  const added = writer.waves.size - before.waves.length;
  const lost = emptied.length === 1 ? `${waveName(before, emptied[0]!)} has` : `${emptied.length} waves have`;
  const hasGaps = [...writer.waves.keys()].some((number) => number > writer.waves.size);
  const oldIds = new Set(idsOf(before.waves));
  const newWaves = suited.level.waves.filter(({ id }) => !oldIds.has(id));
  return {
    ...withIdsOfNewRows(suited.level, 'wave', newWaves, writer.typedIds.values()),
    effects: [
      ...(added > 1 ? [`Added ${counted(added, 'wave')}.`] : []),
      ...(emptied.length > 0 ? [`${lost} gone, with no group left.`] : []),
      ...(hasGaps ? ['Waves are numbered with no gaps.'] : []),
      ...writer.notes,
      ...kept.effects,
      ...suited.effects,
    ],
    keyOf(index) {
      const row = writer.rows[index];
      return row && keyOfRow({ ...row, wave: writer.waves.get(row.number)! });
    },
  };
}
