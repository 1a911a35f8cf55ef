import type { Editor } from '../editor/Editor.ts';
import { activeTool, feedbackOf } from '../editor/input.ts';
import { previewOf, type Preview } from '../editor/preview.ts';
import { curveHandlesOf } from '../editor/tools/curveHandles.ts';
import { networkOf } from '../level/network.ts';
import { paintBoard } from './paint/board.ts';
import { paintCurveHandles, paintCutCorners } from './paint/curveHandles.ts';
import { paintEnemies } from './paint/enemies.ts';
import { paintLegs } from './paint/legs.ts';
import { paintMarkers } from './paint/markers.ts';
import { paintMark } from './paint/marks.ts';
import type { Scene } from './paint/scene.ts';
import { paintLitRoutes, paintSelection } from './paint/selection.ts';
import { paintWaypoints } from './paint/waypoints.ts';
import { paintProblems } from './paint/problems.ts';
import { markedProblems } from '../editor/problems.ts';
import type { EditorState } from '../editor/state.ts';
import { paintHeat, paintHeatFigures } from './paint/heat.ts';
import { shownTowersOf } from '../editor/shownTowers.ts';
import { paintPlanSelection, paintSelectedScores } from './paint/planSelection.ts';
import { paintScores } from './paint/towerScores.ts';
import { paintTowers } from './paint/towers.ts';
import { movingPart, within, without } from './movingPart.ts';

export interface MapLayer {
  name: string;
  /** What the picture depends on besides the view. It is drawn again only when one of these changes. */
  inputs(editor: Editor, preview: Preview): unknown[];
  paint(scene: Scene, editor: Editor): void;
  /** Whether it may be left for the next frame, after layers that took long. */
  mayWait?(editor: Editor): boolean;
}

/** Only a selection of waves or groups shows below the overlay. */
function clipSelection({ selection }: EditorState): unknown {
  return selection.kind === 'wave' || selection.kind === 'group' ? selection : undefined;
}

/** Bottom to top. Layers are dear at pixel ratio 2, so there are only three. */
const isPainting = (editor: Editor): boolean => activeTool(editor).palette === 'tiles';

export const MAP_LAYERS: readonly MapLayer[] = [
  {
    name: 'still',
    inputs: (editor, preview) => [
      movingPart(editor.state) ?? editor.state.level,
      editor.state.towersOn,
      isPainting(editor),
      shownTowersOf(editor, preview),
      editor.figures.heat.result,
      clipSelection(editor.state),
    ],
    paint(scene, editor) {
      const { state, figures } = editor;
      const towers = shownTowersOf(editor);
      const { legs, nodes } = without(networkOf(scene.level), movingPart(state));
      paintBoard({ ...scene, isPainting: isPainting(editor) });
      paintHeat(scene, figures.heat.result);
      paintMarkers(scene);
      paintLitRoutes(scene, state.selection);
      paintCutCorners(scene, legs);
      paintLegs(scene, legs);
      paintHeatFigures(scene, figures.heat.result, towers);
      paintTowers(scene, state.towersOn, towers);
      paintWaypoints(scene, nodes);
      paintScores(scene, towers);
    },
  },
  {
    name: 'enemies',
    inputs: ({ state }, { replay, outcome, lag }) => [
      replay,
      replay.time,
      outcome,
      lag,
      clipSelection(state),
      state.watched,
    ],
    paint: (scene, editor) => paintEnemies(scene, editor, previewOf(editor)),
  },
  {
    name: 'overlay',
    inputs: (editor, preview) => [editor.state, shownTowersOf(editor, preview), editor.figures.plans.store.getState()],
    mayWait: ({ state }) => !state.gesture,
    paint(scene, editor) {
      const part = movingPart(editor.state);
      if (part) {
        const { legs, nodes } = within(networkOf(scene.level), part);
        paintCutCorners(scene, legs);
        paintLegs(scene, legs);
        paintWaypoints(scene, nodes);
      }
      if (!paintPlanSelection(scene, editor)) paintSelection(scene, editor.state.selection);
      if (activeTool(editor).id === 'select') paintCurveHandles(scene, curveHandlesOf(editor.state));
      paintSelectedScores(scene, editor);
      paintProblems(scene, markedProblems(editor));
      for (const mark of feedbackOf(editor).marks) paintMark(scene, mark);
    },
  },
];
