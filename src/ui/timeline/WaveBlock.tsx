import { GripVertical, HeartCrack, Repeat } from 'lucide';
import type { ReactElement } from 'react';
import { isDefended } from '../../editor/plans.ts';
import { seek } from '../../editor/playback.ts';
import type { WaveSpan } from '../../editor/schedule.ts';
import { selectedIds } from '../../editor/selection.ts';
import { isParked } from '../../editor/timeScale.ts';
import { counted, waveName } from '../../level/wording.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { Icon } from '../primitives/Icon.tsx';
import { Clip, type BlockProps } from './Clip.tsx';
import { dragWave, dragWaveOrder } from './clipDrags.ts';
import { GUTTER } from './layout.ts';
import { optionId } from './options.ts';
import { HEIGHTS } from './room.ts';
import { useBattle } from './useFigures.ts';

const SHORTEST_WAVE = 12;

function noteOn(span: WaveSpan): string {
  if (isParked(span)) return span.start === Infinity ? 'never starts' : 'past one hour';
  return span.end === Infinity ? 'never ends' : '';
}

export function WaveBlock({ level, block, scale, row }: BlockProps): ReactElement {
  const editor = useEditor();
  const { span } = block;
  const { wave } = span;
  const selected = useEditorState((state) => selectedIds(state.selection, 'wave').includes(wave.id));
  const looped = useEditorState((state) => state.loopedWave === wave.id);
  const { value: battle, stale } = useBattle();
  const hasTowers = useEditorState(isDefended);
  const leaked = hasTowers ? (battle?.waves.find(({ id }) => id === wave.id)?.leaked ?? 0) : 0;
  const name = waveName(level, wave);
  const note = noteOn(span);
  const label = [name, note, leaked > 0 && counted(leaked, 'leak')].filter(Boolean).join(', ');
  return (
    <div
      className="wave"
      role="group"
      aria-label={name}
      data-parked={isParked(span) || undefined}
      style={{
        left: GUTTER + block.start * scale,
        width: Math.max(SHORTEST_WAVE, (block.end - block.start) * scale),
        top: HEIGHTS.padding + block.top * row,
        height: block.rows * row,
      }}
    >
      <div
        id={optionId('wave', wave.id)}
        className="wave-head"
        role="option"
        aria-selected={selected}
        aria-label={label}
        title={`${label} · Drag to change its delay · Double-click to jump to it`}
        onPointerDown={(press) => dragWave(editor, press, span)}
        onDoubleClick={() => isParked(span) || seek(editor, span.start)}
      >
        <span className="wave-label">
          <span
            className="wave-grip"
            title="Drag to reorder"
            onPointerDown={(press) => dragWaveOrder(editor, press, span)}
          >
            <Icon icon={GripVertical} size={12} />
          </span>
          {!wave.name && <span className="wave-word">Wave </span>}
          <span className={wave.name ? 'muted' : undefined}>{level.waves.indexOf(wave) + 1}</span>
          {wave.name && <span className="clip-text wave-name">{name}</span>}
          {note && <span className="muted">{note}</span>}
          {looped && <Icon icon={Repeat} size={12} />}
          {leaked > 0 && (
            <span className="leaks" data-stale={stale || undefined}>
              {counted(leaked, 'leak')}
            </span>
          )}
        </span>
        {leaked > 0 && (
          <span className="leak-mark" data-stale={stale || undefined}>
            <Icon icon={HeartCrack} size={12} />
          </span>
        )}
      </div>
      {span.groups.map((groupSpan, i) => (
        <Clip
          key={groupSpan.group.id}
          level={level}
          block={block}
          scale={scale}
          span={groupSpan}
          row={row}
          index={i}
          leaked={leaked > 0 ? (battle?.groups.find(({ id }) => id === groupSpan.group.id)?.leaked ?? 0) : 0}
        />
      ))}
    </div>
  );
}
