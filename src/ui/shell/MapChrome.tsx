import { Check } from 'lucide';
import type { ReactElement } from 'react';
import { feedbackOf } from '../../editor/input.ts';
import { snapped } from '../../editor/snap.ts';
import { TOOLS } from '../../editor/tools/index.ts';
import { figure } from '../../level/wording.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { focusMap } from '../keys/focus.ts';
import { withKeyNames } from '../keys/keyNames.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import './mapChrome.css';

function ToolBar(): ReactElement {
  return (
    <div className="island tools" role="group" aria-label="Tools" onClick={focusMap}>
      {TOOLS.map(({ id }) => (
        <CommandButton key={id} command={`tool:${id}`} tipSide="right" />
      ))}
    </div>
  );
}

function HintLine(): ReactElement {
  const editor = useEditor();
  const hint = useEditorState(() => feedbackOf(editor).hint);
  const drawing = useEditorState((state) => state.drawing !== null);
  const place = useEditorState(({ pointer, snap }) => {
    const at = pointer && snapped(snap, pointer, pointer);
    return at && `${figure(at.x)}, ${figure(at.y)}`;
  });
  return (
    <div className="island hint">
      <span id="map-hint" className="clip-text">
        {withKeyNames(hint)}
      </span>
      {place && <span className="coordinates figures">{place}</span>}
      {drawing && <CommandButton command="finish" look="quiet" icon={Check} label="Finish" tipSide="top" />}
    </div>
  );
}

function ZoomControls(): ReactElement {
  const percent = useEditorState(({ camera, level }) => figure((camera.zoom / level.grid.tileSize) * 100, 0));
  return (
    <div className="island zoom">
      <CommandButton command="zoomOut" tipSide="top" />
      <span className="percent figures">{percent}%</span>
      <CommandButton command="zoomIn" tipSide="top" />
      <CommandButton command="fit" tipSide="top" />
    </div>
  );
}

/** What floats over the map. */
export function MapChrome(): ReactElement {
  return (
    <>
      <ToolBar />
      <div className="map-foot">
        <HintLine />
        <ZoomControls />
      </div>
    </>
  );
}
