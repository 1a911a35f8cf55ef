import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import type { Node } from '../../core/internal.ts';
import { selectedIds, toggled } from '../../editor/selection.ts';
import { selectedPaths } from '../../level/kinds/path.ts';
import { bringIntoView } from '../../editor/view.ts';
import { clamp } from '../../level/geometry.ts';
import { networkOf } from '../../level/network.ts';
import { figure, nameOf } from '../../level/wording.ts';
import { useEditor, useEditorState, useSettledLevel } from '../editorContext.ts';
import { focusMap } from '../keys/focus.ts';
import { Section } from '../primitives/Section.tsx';

/** A long path shows only this many rows either side of the current one. */
const WINDOW = 40;
const JUMPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

function roleOf(node: Node): string {
  const roles = [
    node.waysIn === 0 && 'spawn',
    node.waysIn > 1 && 'merge',
    node.out.length > 1 && 'fork',
    node.out.length === 0 && 'exit',
  ];
  return [...roles, node.wait > 0 && 'wait', node.teleport && 'teleport'].filter(Boolean).join(', ');
}

/** The map's twin for keyboards and screen readers: the waypoints of the selected path, in walking order. */
export function WaypointList(): ReactElement | null {
  const editor = useEditor();
  const list = useRef<HTMLDivElement>(null);
  const selection = useEditorState((state) => state.selection);
  // At rest only, so that a drag does not render every row on every frame.
  const level = useSettledLevel();
  const ids = selectedIds(selection, 'waypoint');
  const path = selectedPaths({ level, selection }).at(-1);
  const current = path?.waypoints.findIndex(({ id }) => id === ids.at(-1)) ?? -1;

  useEffect(() => {
    const box = list.current;
    const row = box?.querySelector<HTMLElement>('[data-current=true]');
    if (!box || !row) return;
    box.scrollTop = clamp(box.scrollTop, row.offsetTop + row.offsetHeight - box.clientHeight, row.offsetTop);
  }, [current]);

  if (!path || path.waypoints.length === 0) return null;
  const last = path.waypoints.length - 1;
  const first = networkOf(level).starts[level.paths.indexOf(path)]!;
  const offset = networkOf(level).nodes.indexOf(first);
  const rows = networkOf(level).nodes.slice(
    offset + Math.max(0, current - WINDOW),
    offset + Math.min(last, Math.max(current, 0) + WINDOW) + 1,
  );

  const keyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') focusMap();
    else if (!Object.hasOwn(JUMPS, event.key)) return;
    else {
      const next = path.waypoints[clamp(current + JUMPS[event.key]!, 0, last)]!;
      editor.select('waypoint', event.shiftKey ? [...ids.filter((id) => id !== next.id), next.id] : [next.id]);
      bringIntoView(editor, next);
    }
    event.preventDefault();
  };

  return (
    <Section title={`Waypoints (${last + 1})`}>
      <div
        ref={list}
        className="waypoints"
        role="listbox"
        aria-label={`Waypoints of ${nameOf(path)}`}
        aria-multiselectable
        aria-activedescendant={current < 0 ? undefined : `waypoint-${current}`}
        tabIndex={0}
        onKeyDown={keyDown}
      >
        {rows.map((node) => (
          <div
            key={node.id}
            id={`waypoint-${node.order}`}
            className="figures"
            role="option"
            aria-selected={ids.includes(node.id)}
            aria-posinset={node.order + 1}
            aria-setsize={last + 1}
            data-current={node.order === current}
            onClick={(event) => {
              const adds = event.shiftKey || event.ctrlKey || event.metaKey;
              editor.select('waypoint', adds ? toggled(selection, 'waypoint', node.id).ids : [node.id]);
              bringIntoView(editor, node);
            }}
          >
            <span className="muted">{node.order + 1}</span>{' '}
            <span>
              {figure(node.x)}, {figure(node.y)}
            </span>{' '}
            <span className="muted">{roleOf(node)}</span>
          </div>
        ))}
      </div>
    </Section>
  );
}
