import { FolderOpen, PenTool } from 'lucide';
import type { ReactElement } from 'react';
import { toScreen } from '../../editor/camera.ts';
import { activeTool } from '../../editor/input.ts';
import type { Level } from '../../level/schema.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { Icon } from '../primitives/Icon.tsx';
import './invitation.css';

function isEmpty({ paths, tiles, background, towers, markers = [] }: Level): boolean {
  return !background && !tiles?.rows.some((row) => row.trim()) && paths.length + towers.length + markers.length === 0;
}

function Words({ canDraw }: { canDraw: boolean }): ReactElement {
  const camera = useEditorState((state) => state.camera);
  const { width, height } = useEditorState((state) => state.level.grid);
  const { x, y } = toScreen(camera, { x: (width - 1) / 2, y: (height - 1) / 2 });
  return (
    <p style={{ left: x, top: y }}>
      <Icon icon={PenTool} size={26} />
      <strong>{canDraw ? 'Click anywhere to draw a path' : 'Press P to draw a path'}</strong>
      {canDraw && <span className="for-keys">or use the arrow keys and Enter,</span>}
      or drop a Tiled or LDtk map, a scene or an image here
    </p>
  );
}

/** What to do with an empty map. Clicks pass through the words, and the button stands above the map, where none is meant for it. */
export function Invitation(): ReactElement | null {
  const editor = useEditor();
  const tool = useEditorState(() => activeTool(editor).id);
  const isWanted = useEditorState(({ level }) => (tool === 'path' || tool === 'select') && isEmpty(level));
  if (!isWanted) return null;
  return (
    <div className="invitation">
      <Words canDraw={tool === 'path'} />
      <Button icon={FolderOpen} label="Choose a map, scene or image…" onClick={() => editor.host.openFromPicker()} />
    </div>
  );
}
