import { Radius, Spline, Tangent } from 'lucide';
import { addHandles, cornersOfPath, setCorners, setHandles, type Corners } from '../../level/edits/curves.ts';
import { hasHandles } from '../../level/handles.ts';
import { findItems } from '../../level/items.ts';
import { selectedPaths } from '../../level/kinds/path.ts';
import type { Editor } from '../Editor.ts';
import { selectedPlaces } from '../selection.ts';
import type { Command, CommandGroup } from './command.ts';
import { hasPaths, targetIds } from './path.ts';

/** Gives the selected paths these corners, or makes them sharp again. */
function cornersToggle(corners: Corners, off: string, look: Omit<Command, 'run'>): Command {
  const isOn = ({ state }: Editor): boolean => selectedPaths(state).some((path) => cornersOfPath(path) === corners);
  const labelNow = (editor: Editor): string => (isOn(editor) ? off : look.label);
  return {
    ...look,
    labelNow,
    enabled: hasPaths,
    run: (editor) =>
      editor.edit(labelNow(editor), (level) => setCorners(level, targetIds(editor), isOn(editor) ? 'sharp' : corners)),
  };
}

/** The selected waypoints, or those of the selected paths, but for locked ones. */
function waypointIds({ state }: Editor): readonly string[] {
  const { kind, ids } = selectedPlaces(state);
  return kind === 'waypoint' && state.selection.kind !== 'link' ? ids : [];
}

const areHandled = (editor: Editor): boolean =>
  findItems(editor.state.level, 'waypoint', waypointIds(editor)).some(hasHandles);

function toggleHandles(editor: Editor): void {
  const ids = waypointIds(editor);
  if (areHandled(editor))
    return editor.edit('Remove curve handles', (level) => setHandles(level, ids, { in: undefined, out: undefined }));
  editor.edit('Add curve handles', (level) => addHandles(level, ids));
  if (!areHandled(editor)) editor.notify('Handles bend the legs within a path, and there is no such leg here.');
}

export const curveCommands: CommandGroup = {
  title: 'Curves',
  needs: 'Select a path first',
  menu: 'Path',
  contextual: true,
  commands: [
    cornersToggle('rounded', 'Sharpen the corners', {
      id: 'round',
      label: 'Round the corners',
      words: 'curve radius arc',
      icon: Radius,
      keys: ['Shift+S'],
    }),
    cornersToggle('smooth', 'Straighten', {
      id: 'smooth',
      label: 'Smooth',
      words: 'curve spline',
      icon: Spline,
      keys: ['S'],
    }),
    {
      id: 'handles',
      label: 'Add curve handles',
      words: 'bezier',
      labelNow: (editor) => (areHandled(editor) ? 'Remove curve handles' : undefined),
      icon: Tangent,
      keys: ['C'],
      enabled: (editor) => waypointIds(editor).length > 0,
      run: toggleHandles,
    },
  ],
};
