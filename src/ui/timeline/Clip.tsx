import type { CSSProperties, ReactElement } from 'react';
import type { GroupSpan } from '../../editor/schedule.ts';
import { selectedIds } from '../../editor/selection.ts';
import { findItem } from '../../level/items.ts';
import { groupLook } from '../../level/looks.ts';
import type { Group, Level } from '../../level/schema.ts';
import { counted, figure, groupName, nameOf } from '../../level/wording.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { withKeyNames } from '../keys/keyNames.ts';
import { EnemyIcon } from '../primitives/itemIcons.tsx';
import { dragClip, dragClipEdge } from './clipDrags.ts';
import type { Block } from './layout.ts';
import { optionId } from './options.ts';

/** Room for the icon, which moves a clip, beside the edge, which resizes it. */
const SHORTEST_CLIP = 24;
/** The pixels that the parts of a label take. A name needs at least so many. */
const LABEL = { padding: 8, icon: 15, digit: 7.5, name: 34 };
/** Closer than this, spawn ticks blur into a solid bar. */
const CLOSEST_TICKS = 3;

export interface BlockProps {
  level: Level;
  block: Block;
  scale: number;
  /** The height of a row, in pixels. */
  row: number;
}

type ClipProps = BlockProps & { span: GroupSpan; index: number; leaked: number };

function detailsOf(level: Level, group: Group): string[] {
  const path = findItem(level, 'path', group.path);
  const health = group.healthFactor === 1 ? '' : `×${figure(group.healthFactor)} health · `;
  return [
    health + (path ? nameOf(path) : 'no path yet'),
    `every ${figure(group.interval, 3)} s`,
    `after ${figure(group.delay, 3)} s`,
  ];
}

/** A group on the timeline. Its count is shown whole or not at all, and the icon makes way for it. */
export function Clip({ level, block, scale, row, span, index, leaked }: ClipProps): ReactElement {
  const editor = useEditor();
  const { group } = span;
  const selected = useEditorState((state) => selectedIds(state.selection, 'group').includes(group.id));
  const [look, name, details] = [groupLook(level, group), groupName(level, group), detailsOf(level, group)];
  const [count = '', ...words] = name.split(' ');
  const countWidth = LABEL.padding + count.length * LABEL.digit;

  const length = block.end - block.start;
  const left = Math.max(0, Math.min(group.delay, length)) * scale;
  const room = length * scale - left;
  const spawning = Math.min(room, (span.lastSpawn - group.delay) * scale) + 2;
  const body = Math.max(SHORTEST_CLIP, spawning);
  const width = Math.max(body, Math.min(room, Math.max((span.end - group.delay) * scale, countWidth + LABEL.icon)));
  // The next wave covers what sticks out of this one.
  const hasCount = width >= countWidth && room >= countWidth - LABEL.padding / 2;
  const hasIcon = !hasCount || width >= countWidth + LABEL.icon;
  const nameWidth = width - countWidth - LABEL.icon - 3;
  const style = {
    top: (index + 1) * row,
    left,
    width,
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
      aria-label={[name, ...details].join(', ')}
      title={[name, ...details].join(' · ')}
      data-endless={group.endless || undefined}
      data-idle={!span.spawns || undefined}
      style={style as CSSProperties}
      onPointerDown={(press) => dragClip(editor, press, block.span, span, row)}
    >
      <span
        className="clip-body"
        data-ticks={(group.count > 1 || group.endless) && span.interval * scale >= CLOSEST_TICKS ? '' : undefined}
      />
      <span className="clip-label">
        {hasIcon && <EnemyIcon look={look} size={12} />}
        {hasCount && (
          <>
            <span>{count}</span>{' '}
            {nameWidth >= LABEL.name && (
              <span className="clip-text" style={{ maxWidth: nameWidth }}>
                {words.join(' ')}
              </span>
            )}{' '}
            {leaked > 0 && <span className="clip-leaks">{counted(leaked, 'leak')}</span>}{' '}
            <span className="clip-detail">{(selected ? details.toReversed() : details.slice(0, 1)).join(' · ')}</span>
          </>
        )}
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
