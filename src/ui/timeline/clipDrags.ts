import type { PointerEvent as ReactPointerEvent } from 'react';
import { changeCounts, changeIntervals, shiftDelays, snapSeconds } from '../../editor/clipEdits.ts';
import type { Editor } from '../../editor/Editor.ts';
import { timeOf } from '../../editor/playback.ts';
import { scheduleOf, type GroupSpan, type WaveSpan } from '../../editor/schedule.ts';
import { selectedIds, toggled } from '../../editor/selection.ts';
import { holdTimeScale, timeScaleOf, timelineSeconds } from '../../editor/timeScale.ts';
import { reorderItem } from '../../level/edits/items.ts';
import { roundTo, tidySum } from '../../level/geometry.ts';
import type { Level } from '../../level/schema.ts';
import { trackPointer } from '../primitives/trackPointer.ts';
import { layOut, placesPassed } from './layout.ts';

interface Pull {
  seconds: number;
  /** In pixels. */
  down: number;
  ids: readonly string[];
  alt: boolean;
  snap: (seconds: number, magnets?: number[]) => number;
}

/** Selects on press, and makes a drag one undo step. */
function drag(
  editor: Editor,
  press: ReactPointerEvent,
  kind: 'wave' | 'group',
  id: string,
  label: string,
  change: (level: Level, pull: Pull) => Level,
): void {
  press.stopPropagation();
  const { selection } = editor.state;
  const wasSelected = selectedIds(selection, kind).includes(id);
  if (!wasSelected) editor.select(kind, press.shiftKey ? toggled(selection, kind, id).ids : [id]);
  const { ids } = editor.state.selection;
  const scale = timeScaleOf(editor);
  let release: (() => void) | undefined;
  trackPointer(press, {
    move(by, event) {
      if (!release) {
        release = holdTimeScale(editor);
        editor.begin(label);
      }
      const snap: Pull['snap'] = (seconds, magnets = []) =>
        snapSeconds(seconds, scale, event.ctrlKey || event.metaKey ? 'free' : magnets);
      const seconds = Math.abs(by.x) < 4 ? 0 : by.x / scale;
      editor.update((level) => change(level, { seconds, down: by.y, ids, alt: event.altKey, snap }));
    },
    end(outcome) {
      const adds = press.shiftKey || press.ctrlKey || press.metaKey;
      if (outcome === 'click') return editor.select(kind, adds ? toggled(selection, kind, id).ids : [id]);
      if (outcome === 'drop') editor.commit();
      else editor.cancel();
      release?.();
    },
  });
}

/** Across changes the delay; up and down, the group's place in its wave. */
export function dragClip(
  editor: Editor,
  press: ReactPointerEvent,
  wave: WaveSpan,
  { group }: GroupSpan,
  row: number,
): void {
  const others = wave.groups.filter((other) => other.group !== group);
  const magnets = [
    timeOf(editor) - wave.start,
    ...others.flatMap((other) => [other.group.delay, other.lastSpawn + other.interval]),
  ];
  drag(editor, press, 'group', group.id, 'Move group', (level, { seconds, down, ids, snap }) => {
    const by = seconds === 0 ? 0 : tidySum(snap(group.delay + seconds, magnets), -group.delay);
    return reorderItem(
      shiftDelays(level, 'group', ids, by),
      'group',
      group.id,
      ids.length === 1 ? Math.trunc(down / row) : 0,
    );
  });
}

/** Changes the count, or with Alt the interval. A burst of no length has only its interval to stretch. */
export function dragClipEdge(editor: Editor, press: ReactPointerEvent, { group }: GroupSpan): void {
  drag(editor, press, 'group', group.id, 'Resize group', (level, { seconds, ids, alt }) => {
    if (!alt && group.interval > 0) return changeCounts(level, ids, Math.round(seconds / group.interval));
    return changeIntervals(level, ids, roundTo(seconds / Math.max(1, group.count - 1), group.count > 20 ? 0.01 : 0.05));
  });
}

export function dragWave(editor: Editor, press: ReactPointerEvent, { wave }: WaveSpan): void {
  drag(editor, press, 'wave', wave.id, 'Delay wave', (level, { seconds, ids, snap }) =>
    shiftDelays(level, 'wave', ids, seconds === 0 ? 0 : tidySum(snap(wave.delay + seconds), -wave.delay)),
  );
}

/** Moves a wave past every other whose middle the pointer passes. */
export function dragWaveOrder(editor: Editor, press: ReactPointerEvent, { wave }: WaveSpan): void {
  const blocks = layOut(scheduleOf(editor), timelineSeconds(editor));
  const from = blocks.findIndex(({ span }) => span.wave.id === wave.id);
  const scale = timeScaleOf(editor);
  drag(editor, press, 'wave', wave.id, 'Reorder wave', (level, { seconds }) =>
    reorderItem(level, 'wave', wave.id, placesPassed(blocks, from, seconds, scale)),
  );
}
