import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import type { Node } from '../../core/internal.ts';
import { selectedIds, toggled } from '../../editor/selection.ts';
import { selectedPaths } from '../../level/kinds/path.ts';
import { bringIntoView } from '../../editor/view.ts';
import { clamp } from '../../level/geometry.ts';
import { networkOf } from '../../level/network.ts';
import type { Path } from '../../level/schema.ts';
import { figure, nameOf } from '../../level/wording.ts';
import { useEditor, useEditorState, useSettledLevel } from '../editorContext.ts';
import { focusMap } from '../keys/focus.ts';
import { Section } from '../primitives/Section.tsx';

const ROW_HEIGHT = 24;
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

function Rows({ path }: { path: Path }): ReactElement {
  const editor = useEditor();
  const scroller = useRef<HTMLDivElement>(null);
  const selection = useEditorState((state) => state.selection);
  const level = useSettledLevel();
  const ids = selectedIds(selection, 'waypoint');
  const current = path.waypoints.findIndex(({ id }) => id === ids.at(-1));
  const count = path.waypoints.length;
  const { nodes, starts } = networkOf(level);
  const offset = nodes.indexOf(starts[level.paths.indexOf(path)]!);
  // oxlint-disable-next-line react/incompatible-library -- nothing here is memoized by a compiler
  const list = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
    // The current row is the list's active descendant, so it has to exist wherever the list is scrolled to.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), Math.max(current, 0)])].toSorted((a, b) => a - b),
  });

  useEffect(() => {
    if (current >= 0) list.scrollToIndex(current);
  }, [list, current]);

  const keyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') focusMap();
    else if (!Object.hasOwn(JUMPS, event.key)) return;
    else {
      const next = path.waypoints[clamp(current + JUMPS[event.key]!, 0, count - 1)]!;
      editor.select('waypoint', event.shiftKey ? [...ids.filter((id) => id !== next.id), next.id] : [next.id]);
      bringIntoView(editor, next);
    }
    event.preventDefault();
  };

  const choose = (node: Node, event: MouseEvent): void => {
    const adds = event.shiftKey || event.ctrlKey || event.metaKey;
    editor.select('waypoint', adds ? toggled(selection, 'waypoint', node.id).ids : [node.id]);
    bringIntoView(editor, node);
  };

  return (
    <div
      ref={scroller}
      className="waypoints"
      role="listbox"
      aria-label={`Waypoints of ${nameOf(path)}`}
      aria-multiselectable
      aria-activedescendant={current < 0 ? undefined : `waypoint-${current}`}
      tabIndex={0}
      onKeyDown={keyDown}
    >
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const node = nodes[offset + index]!;
          return (
            <div
              key={node.id}
              id={`waypoint-${index}`}
              className="figures"
              role="option"
              aria-selected={ids.includes(node.id)}
              aria-posinset={index + 1}
              aria-setsize={count}
              style={{ top: start, height: ROW_HEIGHT }}
              onClick={(event) => choose(node, event)}
            >
              <span className="muted">{index + 1}</span>{' '}
              <span>
                {figure(node.x)}, {figure(node.y)}
              </span>{' '}
              <span className="muted">{roleOf(node)}</span>
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** The map's twin for keyboards and screen readers: the waypoints of the selected path, in walking order. */
export function WaypointList(): ReactElement | null {
  const selection = useEditorState((state) => state.selection);
  // At rest only, so that a drag does not render the rows on every frame.
  const path = selectedPaths({ level: useSettledLevel(), selection }).at(-1);
  if (!path || path.waypoints.length === 0) return null;
  return (
    <Section title={`Waypoints (${path.waypoints.length})`}>
      <Rows path={path} />
    </Section>
  );
}
