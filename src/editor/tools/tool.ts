import type { IconNode } from 'lucide';
import type { Box, Point } from '../../level/geometry.ts';
import type { Level, Marker, TowerType } from '../../level/schema.ts';
import type { Editor } from '../Editor.ts';
import type { Pointer } from '../state.ts';

/** Something a tool draws over the map, in cells. */
export type Mark =
  | { kind: 'line'; points: Point[]; color?: string; label?: string }
  | { kind: 'ring'; at: Point; label?: string }
  | { kind: 'handle'; at: Point; label?: string }
  | { kind: 'area'; box: Box; color?: string; label?: string }
  | { kind: 'tower'; at: Point; type: TowerType }
  | { kind: 'marker'; marker: Marker }
  | { kind: 'ghost'; at: Point; color: string };

/** What a press would do, told before it happens. */
export interface Feedback {
  hint: string;
  /** In place of a `hint` that speaks of the mouse, while the keyboard's cursor is in use. */
  keyHint?: string;
  cursor: string;
  /** Shown beside a crosshair, in place of `cursor`. */
  badge?: IconNode;
  marks: Mark[];
}

/** A press in progress. It lives until the release, or until something cancels it. */
export interface Drag {
  /** Called once the pointer has really moved. */
  move?(pointer: Pointer): void;
  /** A release after moving. An open gesture is committed afterwards. */
  drop?(pointer: Pointer): void;
  /** A release without moving. */
  click?(pointer: Pointer): void;
  feedback?(pointer: Pointer): Feedback | undefined;
}

export interface Tool {
  id: string;
  label: string;
  key: string;
  icon: IconNode;
  /** The choices shown above the map while it is active. */
  palette?: 'tiles' | 'towers' | 'markers';
  /** Left out for a tool that always has something to work on. */
  available?(level: Level): boolean;
  press(editor: Editor, pointer: Pointer): Drag;
  doubleClick?(editor: Editor, pointer: Pointer): void;
  /** `pointer` is null while it is off the map. */
  feedback(editor: Editor, pointer: Pointer | null): Feedback;
}

/** What takes a press: a tool, or something under the pointer that comes before it. */
export type Hand = Pick<Tool, 'press' | 'feedback'>;
