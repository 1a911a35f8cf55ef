import { SLOT } from '../battle/internal.ts';
import type { Point } from '../level/geometry.ts';
import type { Plan } from '../level/schema.ts';
import type { Camera, Size } from './camera.ts';
import type { DocumentState } from './Document.ts';
import { NOTHING, type Selection } from './selection.ts';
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

/** Where an edit or an undo step leaves the view. */
export interface Bookmark {
  /** Left out, whatever is selected stays so if the level still has it. */
  selection?: Selection;
  /** Any edit that does not pass a drawing on ends it. */
  drawing?: Drawing | null;
}

/** The pointer, or the keyboard's cursor, in cells. */
export interface Pointer extends Point {
  shift: boolean;
  /** Ctrl, or ⌘ on a Mac. */
  mod: boolean;
  alt: boolean;
  device: 'mouse' | 'pen' | 'touch' | 'keyboard';
}

/** How a document is being looked at and worked on. None of it is saved. */
export interface View {
  /** Counts the documents opened, so that a panel can start afresh with each. */
  openings: number;
  selection: Selection;
  drawing: Drawing | null;
  tool: string;
  snap: SnapMode;
  /** The symbol of the tile type being painted. */
  brush: string;
  /** Over art: whether the brush tells apart the tile types that have one use. */
  paintsTypes: boolean;
  /** The kind of marker being placed. */
  markerKind: string;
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
  /** The enemy that was last clicked. A `child` of it goes by its id in the battle. */
  watched: { group: string; index: number; child?: number } | null;
  /** The id of the plan that is played and added to. Null is no plan, and one that the level lacks means its first. */
  plan: string | null;
  /** A plan that the level does not have, played in place of its own. It can be watched but not edited. */
  guestPlan: Plan | null;
  /** Whether the wave table shows every plan. */
  comparing: boolean;
  towersOn: boolean;
  heatOn: boolean;
  scoresOn: boolean;
}

export type EditorState = DocumentState<Bookmark> & View;

/** The part of the view that starts afresh with each document. */
export const VIEW_ON_OPENING = {
  selection: NOTHING,
  drawing: null,
  fitted: true,
  playing: false,
  loopedWave: null,
  watched: null,
  plan: '',
  guestPlan: null,
  comparing: false,
  paintsTypes: false,
  towersOn: true,
};

export const INITIAL_VIEW: View = {
  ...VIEW_ON_OPENING,
  openings: 0,
  tool: 'select',
  snap: 'centre',
  brush: '#',
  markerKind: SLOT,
  pointer: null,
  panKey: 'up',
  camera: { x: 0, y: 0, zoom: 40 },
  viewport: { width: 960, height: 600 },
  speed: 1,
  heatOn: true,
  scoresOn: true,
};
