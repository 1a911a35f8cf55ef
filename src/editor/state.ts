import type { Point } from '../level/geometry.ts';
import type { Level } from '../level/schema.ts';
import type { Camera, Size } from './camera.ts';
import type { Dialog } from './dialogs.ts';
import { NOTHING } from './selection.ts';
import type { Selection } from './selection.ts';
import type { SnapMode } from './snap.ts';

/** A path that is being drawn. */
export interface Drawing {
  /** The waypoint that the next leg starts from. */
  tip: string;
  /** Whether the next waypoint goes after the tip, before it, or on a new branch. */
  grows: 'last' | 'first' | 'branch';
  /** How many of the newest undo steps belong to this drawing. */
  steps: number;
}

/** What undo brings back. */
export interface Snapshot {
  level: Level;
  selection: Selection;
  drawing: Drawing | null;
}

export interface Step extends Snapshot {
  label: string;
}

/** The pointer, or the keyboard's cursor, in cells. */
export interface Pointer extends Point {
  shift: boolean;
  /** Ctrl, or ⌘ on a Mac. */
  mod: boolean;
  alt: boolean;
  device: 'mouse' | 'pen' | 'touch' | 'keyboard';
}

export interface Notice {
  id: number;
  text: string;
  action?: { label: string; run: () => void };
}

export interface EditorState extends Snapshot {
  past: readonly Step[];
  future: readonly Step[];
  /** The state that an unfinished drag or stroke started from. */
  gesture: Step | null;
  tool: string;
  snap: SnapMode;
  /** The symbol of the tile type being painted. */
  brush: string;
  pointer: Pointer | null;
  /** Space: held it pans, and tapped without panning it plays or pauses. */
  panKey: 'up' | 'held' | 'used';
  camera: Camera;
  /** Whether the camera still shows the whole map, and so should follow a change of window size. */
  fitted: boolean;
  viewport: Size;
  playing: boolean;
  speed: number;
  /** The id of the wave that playback stays within. */
  loopedWave: string | null;
  /** The enemy that was last clicked. */
  watched: { group: string; index: number } | null;
  /** The id of an enemy that was just added, whose name field should take the keys. */
  toName: string | null;
  /** The kind of export last chosen for this level. */
  exportFamily: string;
  towersOn: boolean;
  heatOn: boolean;
  dock: 'timeline' | 'table';
  /** Pixels a second, or null to suit the level's length. */
  timeScale: number | null;
  timelineWidth: number;
  theme: 'dark' | 'light';
  dialog: Dialog | null;
  notice: Notice | null;
}

/** The part of the state that belongs to one open level. */
export function stateFor(level: Level): Omit<EditorState, keyof typeof INITIAL_VIEW> {
  return {
    level,
    selection: NOTHING,
    drawing: null,
    past: [],
    future: [],
    gesture: null,
    playing: false,
    loopedWave: null,
    watched: null,
    toName: null,
    exportFamily: 'Level',
    towersOn: true,
    timeScale: null,
    notice: null,
  };
}

export const INITIAL_VIEW = {
  tool: 'select',
  snap: 'centre',
  brush: '#',
  pointer: null,
  panKey: 'up',
  camera: { x: 0, y: 0, zoom: 40 },
  fitted: true,
  viewport: { width: 960, height: 600 },
  speed: 1,
  heatOn: true,
  dock: 'timeline',
  timelineWidth: 1200,
  theme: 'dark',
  dialog: null,
} satisfies Partial<EditorState>;
