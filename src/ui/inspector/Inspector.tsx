import type { ReactElement } from 'react';
import { activeTool } from '../../editor/input.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { Later } from '../shell/Later.tsx';
import './inspector.css';
import { LevelInspector } from './LevelInspector.tsx';
import { useLayoutEffect, useRef } from 'react';

/** Whatever is selected; or else the tile type being painted, or the level. */
export function Inspector(): ReactElement {
  const editor = useEditor();
  const { kind, ids } = useEditorState((state) => state.selection);
  const painting = useEditorState(() => activeTool(editor).palette === 'tiles');
  const panel = useRef<HTMLDivElement>(null);
  // Another kind of thing starts at its top, unless it was picked in the panel itself.
  useLayoutEffect(() => {
    if (kind && !panel.current!.contains(document.activeElement)) panel.current!.scrollTo(0, 0);
  }, [kind]);
  return (
    <div ref={panel} className="inspector">
      {kind === 'level' && !painting ? (
        <LevelInspector />
      ) : (
        <Later>
          {(parts) =>
            kind === 'level' ? <parts.TileTypeInspector /> : <parts.SelectionInspector kind={kind} ids={ids} />
          }
        </Later>
      )}
    </div>
  );
}
