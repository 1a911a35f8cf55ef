import { Check, Magnet } from 'lucide';
import type { ReactElement } from 'react';
import { activeTool, feedbackOf } from '../../editor/input.ts';
import { SNAP_MODES, snapped } from '../../editor/snap.ts';
import { figure } from '../../level/wording.ts';
import { useChrome, useEditor, useEditorState } from '../editorContext.ts';
import { returnToMap } from '../keys/focus.ts';
import { withKeyNames } from '../keys/keyNames.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Activity } from './Activity.tsx';
import './mapChrome.css';
import { Menubar } from 'radix-ui';
import { Button } from '../primitives/Button.tsx';
import { CommandMenu } from '../primitives/CommandMenu.tsx';
import { snapCommands } from '../../editor/commands/view.ts';
import { HeatLegend } from './HeatLegend.tsx';
import { Invitation } from './Invitation.tsx';
import { MarkerPalette } from './MarkerPalette.tsx';
import { TilePalette, TowerPalette } from './palettes.tsx';
import { Toast } from './Toast.tsx';
import { TileModes, ToolBar } from './ToolBar.tsx';

const PALETTES = { tiles: <TilePalette />, towers: <TowerPalette />, markers: <MarkerPalette /> };

function SnapMenu(): ReactElement {
  const snap = useEditorState((state) => state.snap);
  return (
    <Menubar.Root aria-label="Snapping">
      <Menubar.Menu>
        <Menubar.Trigger asChild>
          <Button look="icon" icon={Magnet} label={`Snapping to ${SNAP_MODES[snap].label}`} tipSide="top" />
        </Menubar.Trigger>
        <Menubar.Portal container={document.getElementById('popups')}>
          <Menubar.Content className="menu" side="top" align="center" sideOffset={8} onCloseAutoFocus={returnToMap}>
            <CommandMenu parts={Menubar} groups={[snapCommands]} />
          </Menubar.Content>
        </Menubar.Portal>
      </Menubar.Menu>
    </Menubar.Root>
  );
}

function HintLine(): ReactElement {
  const editor = useEditor();
  const hint = useEditorState(() => feedbackOf(editor).hint);
  const byKeyboard = useEditorState((state) => state.pointer?.device === 'keyboard');
  const place = useEditorState(({ pointer, snap }) => {
    const at = pointer && snapped(snap, pointer, pointer);
    return at && `${figure(at.x)}, ${figure(at.y)}`;
  });
  const [first, ...others] = withKeyNames(hint).split(/(?= · )/);
  return (
    <div className="island hint">
      <span id="map-hint">
        <span className="hint-first">{first}</span>
        <span className="hint-others">
          {others.map((part) => (
            <span key={part}>{part}</span>
          ))}
        </span>
      </span>
      {place && (
        <span className="coordinates figures" aria-live={byKeyboard ? 'polite' : 'off'}>
          {place}
        </span>
      )}
    </div>
  );
}

/** The next step, where there is a button for it. A selection does not unfold the inspector, which would move the map. */
function NextStep(): ReactElement | false {
  const isDrawing = useEditorState((state) => state.drawing !== null);
  const hasSelection = useEditorState((state) => state.selection.kind !== 'level');
  const showsFields = useChrome((chrome) => chrome.panels.inspector === 'shown');
  const look = { look: 'plain', className: 'next-step', tipSide: 'top' } as const;
  if (isDrawing) return <CommandButton command="finish" icon={Check} label="Finish" {...look} />;
  return hasSelection && !showsFields && <CommandButton command="panel:inspector" label="Show its fields" {...look} />;
}

function ZoomControls(): ReactElement {
  const percent = useEditorState(({ camera, level }) => figure((camera.zoom / level.grid.tileSize) * 100, 0));
  return (
    <div className="island zoom">
      <SnapMenu />
      <CommandButton command="zoomOut" tipSide="top" />
      <span className="percent figures">{percent}%</span>
      <CommandButton command="zoomIn" tipSide="top" />
      <CommandButton command="fit" tipSide="top" />
      <CommandButton command="mapAlone" tipSide="top" />
    </div>
  );
}

/** What floats over the map. */
export function MapChrome(): ReactElement {
  const editor = useEditor();
  const palette = useEditorState(() => activeTool(editor).palette);
  return (
    <>
      <Invitation />
      <ToolBar />
      <div className="map-head">
        <TileModes />
        {palette && PALETTES[palette]}
      </div>
      <div className="map-foot">
        <Toast />
        <HintLine />
        <NextStep />
        <div className="map-status">
          <Activity />
          <HeatLegend />
        </div>
        <ZoomControls />
      </div>
    </>
  );
}
