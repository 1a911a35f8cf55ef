import { ChevronLeft } from 'lucide';
import {
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { showPanel, togglePanel, type PanelName } from '../../editor/panels.ts';
import { clamp } from '../../level/geometry.ts';
import { useChrome, useEditor } from '../editorContext.ts';
import { focusMap } from '../keys/focus.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { trackPointer } from '../primitives/trackPointer.ts';
import { useSetting } from '../primitives/useSetting.ts';
import { askedHeight } from '../timeline/room.ts';
import { useClaims } from '../timeline/useRoom.ts';
import './panel.css';
import { sizeRangeOf } from './panelSizes.ts';

const KEY_STEP = 24;

/** Where each panel's size is remembered, and which way its edge moves to make it larger. */
const EDGES = {
  sidebar: { side: 'Left', setting: 'sidebarWidth', axis: 'x', sign: 1, grows: 'ArrowRight', shrinks: 'ArrowLeft' },
  inspector: {
    side: 'Right',
    setting: 'inspectorWidth',
    axis: 'x',
    sign: -1,
    grows: 'ArrowLeft',
    shrinks: 'ArrowRight',
  },
  timeline: { side: 'Bottom', setting: 'dockHeight', axis: 'y', sign: -1, grows: 'ArrowUp', shrinks: 'ArrowDown' },
} as const;

function onResize(changed: () => void): () => void {
  window.addEventListener('resize', changed);
  return () => window.removeEventListener('resize', changed);
}

/** A panel beside the map that resizes and folds. Folded, it keeps its size out of sight, and so its scroll positions. */
export function Panel({ name, children }: { name: PanelName; children: ReactNode }): ReactElement {
  const editor = useEditor();
  const { side, setting, axis, sign, grows, shrinks } = EDGES[name];
  const isShown = useChrome((chrome) => chrome.panels[name] === 'shown');
  const dock = useChrome((chrome) => chrome.dock);
  const width = useSyncExternalStore(onResize, () => innerWidth);
  const height = useSyncExternalStore(onResize, () => innerHeight);
  const [chosen, setChosen] = useSetting(setting);
  const { least, usual, most } = sizeRangeOf(name, { width, height }, dock, askedHeight(useClaims()));
  const size = clamp(Number(chosen) || usual, least, most);
  const room = isShown ? size : 0;

  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isShown && body.current!.contains(document.activeElement)) focusMap();
  }, [isShown]);

  const resize = (wanted: number): void => {
    showPanel(editor, name);
    setChosen(String(Math.round(clamp(wanted, least, most))));
  };
  const dragTo = (wanted: number): void => {
    if (wanted > least / 2) return resize(wanted);
    showPanel(editor, name, false);
    // It unfolds to the size that it had before this drag.
    setChosen(chosen);
  };
  const keyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') togglePanel(editor, name);
    else if (event.key === grows) resize(isShown ? size + KEY_STEP : size);
    else if (event.key === shrinks && isShown) resize(size - KEY_STEP);
    else if (event.key === 'Home' || event.key === 'End') resize(event.key === 'Home' ? least : most);
    else return;
    event.preventDefault();
  };

  return (
    <div
      className="panel"
      data-panel={name}
      data-folded={!isShown || undefined}
      style={{ '--size': `${size}px` } as CSSProperties}
    >
      <div ref={body} className="panel-body">
        {children}
      </div>
      <section className="panel-edge" aria-label={`${side} edge`}>
        <div
          role="separator"
          aria-label={`Size of the ${name}`}
          aria-orientation={axis === 'x' ? 'vertical' : 'horizontal'}
          aria-valuenow={room}
          aria-valuetext={isShown ? `${size} pixels` : 'Folded'}
          aria-valuemin={0}
          aria-valuemax={most}
          tabIndex={0}
          onKeyDown={keyDown}
          onPointerDown={(press) => trackPointer(press, { move: (by) => dragTo(room + sign * by[axis]) })}
          onDoubleClick={() => setChosen('')}
        />
        <CommandButton command={`panel:${name}`} icon={ChevronLeft} tipSide="top" tabIndex={-1} />
      </section>
    </div>
  );
}
