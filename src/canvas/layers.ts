import type { Editor } from '../editor/Editor.ts';
import { feedbackOf } from '../editor/input.ts';
import { timeOf } from '../editor/playback.ts';
import { networkOf } from '../level/network.ts';
import { paintBoard } from './paint/board.ts';
import { paintEnemies } from './paint/enemies.ts';
import { paintLegs } from './paint/legs.ts';
import { paintMark } from './paint/marks.ts';
import type { Scene } from './paint/scene.ts';
import { paintSelection } from './paint/selection.ts';
import { paintWaypoints } from './paint/waypoints.ts';
import { paintProblems } from './paint/problems.ts';
import { shownProblems } from '../editor/problems.ts';

export interface MapLayer {
  name: string;
  /** What the picture depends on besides the view. It is drawn again only when one of these changes. */
  inputs(editor: Editor): unknown[];
  paint(scene: Scene, editor: Editor): void;
}

/** Bottom to top. Layers are dear at pixel ratio 2, so there are only three. */
export const MAP_LAYERS: readonly MapLayer[] = [
  {
    name: 'still',
    inputs: ({ state }) => [state.level],
    paint(scene) {
      const { legs, nodes } = networkOf(scene.level);
      paintBoard(scene);
      paintLegs(scene, legs);
      paintWaypoints(scene, nodes);
    },
  },
  {
    name: 'enemies',
    inputs: (editor) => [editor.state.level, timeOf(editor)],
    paint: (scene, editor) => paintEnemies(scene, timeOf(editor)),
  },
  {
    name: 'overlay',
    inputs: ({ state }) => [state],
    paint(scene, editor) {
      paintSelection(scene, editor.state.selection);
      paintProblems(scene, shownProblems(editor.state));
      for (const mark of feedbackOf(editor).marks) paintMark(scene, mark);
    },
  },
];
