import { GripVertical, Repeat } from 'lucide';
import type { CSSProperties, ReactElement } from 'react';
import { isDefended } from '../../editor/plans.ts';
import { seek } from '../../editor/playback.ts';
import type { GroupSpan } from '../../editor/schedule.ts';
import { selectedIds } from '../../editor/selection.ts';
import { findItem } from '../../level/items.ts';
import { groupLook } from '../../level/looks.ts';
import type { Level } from '../../level/schema.ts';
import { counted, figure, groupName, nameOf, waveName } from '../../level/wording.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { withKeyNames } from '../keys/keyNames.ts';
import { EnemyIcon } from '../primitives/itemIcons.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { dragClip, dragClipEdge, dragWave, dragWaveOrder } from './clipDrags.ts';
import { GUTTER, ROW, type Block } from './layout.ts';
import { useBattle } from './useFigures.ts';

/** Room for the icon, which moves a clip, beside the edge, which resizes it. */
const SHORTEST_CLIP = 24;
const SHORTEST_WAVE = 12;
/** Closer than this, spawn ticks blur into a solid bar. */
const CLOSEST_TICKS = 3;

interface BlockProps {
  level: Level;
  block: Block;
  scale: number;
}

type ClipProps = BlockProps & { span: GroupSpan; row: number; leaked: number };

export function optionId(kind: string, id: string): string {
  return `${kind}-${Array.from(id, (letter) => letter.codePointAt(0)!.toString(36)).join('.')}`;
}

function Clip({ level, block, scale, span, row, leaked }: ClipProps): ReactElement {
  const editor = useEditor();
  const { group } = span;
  const selected = useEditorState((state) => selectedIds(state.selection, 'group').includes(group.id));
  const look = groupLook(level, group);
  const room = block.end - block.start - group.delay;
  const spawning = Math.min(room, span.lastSpawn - group.delay) * scale + 2;
  const body = Math.max(SHORTEST_CLIP, spawning);
  const whole = Math.max(body, Math.min(room, span.end - group.delay) * scale);
  const path = findItem(level, 'path', group.path);
  const details = [
    path ? nameOf(path) : 'no path yet',
    `every ${figure(group.interval, 3)} s`,
    `after ${figure(group.delay, 3)} s`,
  ];
  if (group.healthFactor !== 1) details[0] = `×${figure(group.healthFactor)} health · ${details[0]}`;
  const style = {
    top: row * ROW,
    left: group.delay * scale,
    width: whole,
    '--clip': look.color,
    '--spawning': `${spawning}px`,
    '--body': `${body}px`,
    '--tick': `${Math.max(span.interval * scale, 1)}px`,
  };
  return (
    <div
      id={optionId('group', group.id)}
      className="clip"
      role="option"
      aria-selected={selected}
      aria-label={`${groupName(level, group)}, ${details.join(', ')}`}
      title={`${groupName(level, group)} · ${details.join(' · ')}`}
      data-endless={group.endless || undefined}
      data-idle={!span.spawns || undefined}
      style={style as CSSProperties}
      onPointerDown={(press) => dragClip(editor, press, block.span, span)}
    >
      <span
        className="clip-body"
        data-ticks={(group.count > 1 || group.endless) && span.interval * scale >= CLOSEST_TICKS ? '' : undefined}
      />
      <span className="clip-label">
        <EnemyIcon look={look} size={12} />
        <span className="clip-text">
          {groupName(level, group)} {leaked > 0 && <span className="clip-leaks">{counted(leaked, 'leak')}</span>}{' '}
          <span className="clip-detail">{(selected ? details.toReversed() : details.slice(0, 1)).join(' · ')}</span>
        </span>
      </span>
      {!group.endless && (
        <span
          className="clip-edge"
          title={withKeyNames('Drag to change the count, or with {Alt} the interval')}
          onPointerDown={(press) => dragClipEdge(editor, press, span)}
        />
      )}
    </div>
  );
}

export function WaveBlock({ level, block, scale }: BlockProps): ReactElement {
  const editor = useEditor();
  const { span, never } = block;
  const { wave } = span;
  const selected = useEditorState((state) => selectedIds(state.selection, 'wave').includes(wave.id));
  const looped = useEditorState((state) => state.loopedWave === wave.id);
  const { value: battle, stale } = useBattle();
  const hasTowers = useEditorState(isDefended);
  const leaked = hasTowers ? (battle?.waves.find(({ id }) => id === wave.id)?.leaked ?? 0) : 0;
  const name = waveName(level, wave);
  const note = never ? 'never starts' : span.end === Infinity ? 'never ends' : '';
  return (
    <div
      className="wave"
      role="group"
      aria-label={name}
      data-never={never || undefined}
      style={{
        left: GUTTER + block.start * scale,
        width: Math.max(SHORTEST_WAVE, (block.end - block.start) * scale),
        top: block.top,
        height: block.height,
      }}
    >
      <div
        id={optionId('wave', wave.id)}
        className="wave-head"
        role="option"
        aria-selected={selected}
        aria-label={[name, note, leaked > 0 && counted(leaked, 'leak')].filter(Boolean).join(', ')}
        title={`${name} · Drag to change its delay · Double-click to jump to it`}
        onPointerDown={(press) => dragWave(editor, press, span)}
        onDoubleClick={() => never || seek(editor, span.start)}
      >
        <span className="wave-label">
          <span
            className="wave-grip"
            title="Drag to reorder"
            onPointerDown={(press) => dragWaveOrder(editor, press, span)}
          >
            <Icon icon={GripVertical} size={12} />
          </span>
          <span className="wave-word">{!wave.name && 'Wave '}</span>
          <span className={wave.name ? 'muted' : undefined}>{level.waves.indexOf(wave) + 1}</span>
          {wave.name && <span className="clip-text">{name}</span>}
          {note && <span className="muted">{note}</span>}
          {looped && <Icon icon={Repeat} size={12} />}
          {leaked > 0 && (
            <span className="leaks" data-stale={stale || undefined}>
              {counted(leaked, 'leak')}
            </span>
          )}
        </span>
      </div>
      {span.groups.map((groupSpan, i) => (
        <Clip
          key={groupSpan.group.id}
          level={level}
          block={block}
          scale={scale}
          span={groupSpan}
          row={i + 1}
          leaked={leaked > 0 ? (battle?.groups.find(({ id }) => id === groupSpan.group.id)?.leaked ?? 0) : 0}
        />
      ))}
    </div>
  );
}
