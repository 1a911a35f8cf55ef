import { Maximize, SunMoon, ZoomIn, ZoomOut } from 'lucide';
import { SNAP_MODES, type SnapMode } from '../snap.ts';
import { fitMap, zoomBy } from '../view.ts';
import type { CommandGroup, Action } from './command.ts';

const ZOOM_STEP = 1.25;

const zooming = (factor: number): Action => ({ repeats: true, run: (editor) => zoomBy(editor, factor) });

export const viewCommands: CommandGroup = {
  title: 'View',
  menu: 'View',
  commands: [
    { id: 'zoomIn', label: 'Zoom in', icon: ZoomIn, keys: ['Mod++', 'Mod+='], ...zooming(ZOOM_STEP) },
    { id: 'zoomOut', label: 'Zoom out', icon: ZoomOut, keys: ['Mod+-'], ...zooming(1 / ZOOM_STEP) },
    { id: 'fit', label: 'Zoom to fit', icon: Maximize, keys: ['Mod+0'], run: fitMap },
    {
      id: 'theme',
      label: 'Switch theme',
      words: 'dark light mode colours colors',
      labelNow: ({ chrome }) => (chrome.getState().theme === 'dark' ? 'Light theme' : 'Dark theme'),
      icon: SunMoon,
      run: (editor) => editor.chrome.setState({ theme: editor.chrome.getState().theme === 'dark' ? 'light' : 'dark' }),
    },
  ],
};

export const snapCommands: CommandGroup = {
  title: 'Snap to',
  submenu: true,
  menu: 'View',
  commands: (Object.keys(SNAP_MODES) as SnapMode[]).map((snap, i) => ({
    id: `snap:${snap}`,
    label: `Snap to ${SNAP_MODES[snap].label}`,
    words: 'grid',
    keys: [String(i + 1)],
    checked: ({ state }) => state.snap === snap,
    run: (editor) => editor.set({ snap }),
  })),
};
