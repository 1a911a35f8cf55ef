import { removeItems } from '../../level/edits/items.ts';
import { newIds, nounFor } from '../../level/items.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import type { Group, Level, Wave } from '../../level/schema.ts';
import { counted, freeName } from '../../level/wording.ts';
import { editWithEffects } from '../commands/selection.ts';
import type { Editor } from '../Editor.ts';
import { NOTHING, selectionOf } from '../selection.ts';

/** A group with its wave. A wave that has no group has one row all the same. */
export interface WaveRow {
  /** Of the wave, from 1. */
  number: number;
  wave: Wave;
  group?: Group | undefined;
}

export function waveRowsOf({ waves }: Level): WaveRow[] {
  return waves.flatMap((wave, i): WaveRow[] =>
    wave.groups.length > 0 ? wave.groups.map((group) => ({ number: i + 1, wave, group })) : [{ number: i + 1, wave }],
  );
}

export function keyOfRow({ wave, group }: WaveRow): string {
  return group ? `group ${group.id}` : `wave ${wave.id}`;
}

/** The waves that have all their rows among these, and the groups of the other rows. */
function split(rows: readonly WaveRow[]): { waves: Wave[]; groups: Group[] } {
  const chosen = new Set(rows.map(({ group }) => group));
  const waves = [...new Set(rows.map(({ wave }) => wave))].filter(({ groups }) => groups.every((g) => chosen.has(g)));
  const whole = new Set(waves);
  return { waves, groups: rows.flatMap(({ wave, group }) => (whole.has(wave) ? [] : (group ?? []))) };
}

export function removeWaveRows(editor: Editor, rows: readonly WaveRow[]): void {
  const { waves, groups } = split(rows);
  const thinned = removeItems(editor.settledLevel, 'group', idsOf(groups)).level;
  const { level, effects } = removeItems(thinned, 'wave', idsOf(waves));
  const gone = [
    waves.length > 0 && counted(waves.length, 'wave'),
    groups.length > 0 && counted(groups.length, 'group'),
  ];
  const what = gone.filter(Boolean).join(' and ');
  editWithEffects(
    editor,
    `Delete ${what}`,
    { level, effects: [`Deleted ${what}.`, ...effects] },
    { selection: NOTHING },
  );
}

/** Whole waves are copied as waves, after the last of them. Otherwise each group is copied within its own wave. */
export function duplicateWaveRows(editor: Editor, rows: readonly WaveRow[]): void {
  const level = editor.settledLevel;
  const nextWave = newIds(level, 'wave');
  const nextGroup = newIds(level, 'group');
  const copyOf = (group: Group): Group => ({ ...group, id: nextGroup() });
  const finish = (kind: 'wave' | 'group', copies: { id: string }[], waves: Wave[]): void =>
    editor.edit(`Duplicate ${nounFor(kind, copies.length)}`, (now) => ({ ...now, waves }), {
      selection: selectionOf(kind, idsOf(copies)),
    });

  const { waves, groups } = split(rows);
  if (groups.length === 0) {
    const copies: Wave[] = [];
    for (const wave of waves) {
      const name = wave.name && freeName(wave.name, [...level.waves, ...copies]);
      copies.push({ ...wave, id: nextWave(), name, groups: wave.groups.map(copyOf) });
    }
    return finish('wave', copies, level.waves.toSpliced(rows.at(-1)!.number, 0, ...copies));
  }
  const copies = new Map(rows.flatMap(({ group }) => (group ? [[group, copyOf(group)] as const] : [])));
  const grown = level.waves.map((wave) => {
    const added = wave.groups.flatMap((group) => copies.get(group) ?? []);
    const place = wave.groups.findLastIndex((group) => copies.has(group)) + 1;
    return added.length > 0 ? { ...wave, groups: wave.groups.toSpliced(place, 0, ...added) } : wave;
  });
  finish('group', [...copies.values()], grown);
}
