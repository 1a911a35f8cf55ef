import type { Editor } from '../editor/Editor.ts';
import { activeTool, feedbackOf } from '../editor/input.ts';
import { previewOf, type Preview } from '../editor/preview.ts';
import { markedProblems } from '../editor/problems.ts';
import { shownTowersOf } from '../editor/shownTowers.ts';
import type { EditorState } from '../editor/state.ts';
import { tileViewOf } from '../editor/tileView.ts';
import { curveHandlesOf } from '../editor/tools/curveHandles.ts';
import { networkOf } from '../level/network.ts';
import { hasArt } from '../level/tileUses.ts';
import { movingPart, within, without, type Part } from './movingPart.ts';
import { paintBoard } from './paint/board.ts';
import { paintCurveHandles, paintCutCorners } from './paint/curveHandles.ts';
import { paintEnemies } from './paint/enemies.ts';
import { paintHeat, paintHeatFigures } from './paint/heat.ts';
import { paintLabels, type Label } from './paint/label.ts';
import { paintLegs } from './paint/legs.ts';
import { markerLabels } from './paint/markerLabels.ts';
import { paintMarkers } from './paint/markers.ts';
import { paintMark } from './paint/marks.ts';
import { paintPlanSelection, paintSelectedScores } from './paint/planSelection.ts';
import { paintProblems } from './paint/problems.ts';
import type { Scene } from './paint/scene.ts';
import { paintLitRoutes, paintSelection } from './paint/selection.ts';
import { paintTowers } from './paint/towers.ts';
import { paintScores } from './paint/towerScores.ts';
import { waypointLabels } from './paint/waypointLabels.ts';
import { paintWaypoints } from './paint/waypoints.ts';
import { redraws } from './redraws.ts';

export interface MapLayer {
  /** What the picture depends on besides the view. It is drawn again only when one of these changes. */
  inputs(editor: Editor, preview: Preview): unknown[];
  paint(scene: Scene, editor: Editor): void;
  /** Whether it may be left for the next frame, after layers that took long. */
  mayWait?(editor: Editor): boolean;
}

/** How far down a tool's palette covers the map, in pixels. */
const PALETTE_BOTTOM = 40;

/** Only a selection of waves or groups shows below the overlay. */
function clipSelection({ selection }: EditorState): unknown {
  return selection.kind === 'wave' || selection.kind === 'group' ? selection : undefined;
}

/** The labels of all but the part that is being dragged. They are placed once, since every move of the pointer paints them. */
function stillLabels(scene: Scene, part: Part | undefined, ceiling: number | undefined): Label[] {
  const { level, camera, viewport, theme } = scene;
  return scene.cache.get(stillLabels, [part ?? level, camera, viewport, theme, ceiling, redraws.getState()], () => [
    ...markerLabels(scene),
    ...waypointLabels(scene, without(networkOf(level), part).nodes, ceiling),
  ]);
}

const stillLayer: MapLayer = {
  inputs: (editor, preview) => [
    movingPart(editor.state) ?? editor.state.level,
    editor.state.towersOn,
    hasArt(editor.state.level) && tileViewOf(editor),
    shownTowersOf(editor, preview),
    editor.figures.heat.result,
    clipSelection(editor.state),
  ],
  paint(scene, editor) {
    const { state, figures } = editor;
    const towers = shownTowersOf(editor);
    const { legs, nodes } = without(networkOf(scene.level), movingPart(state));
    paintBoard(scene, tileViewOf(editor));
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
};

const enemyLayer: MapLayer = {
  inputs: ({ state }, { replay, outcome, lag }) => [
    replay,
    replay.time,
    outcome,
    lag,
    clipSelection(state),
    state.watched,
  ],
  paint: (scene, editor) => paintEnemies(scene, editor, previewOf(editor)),
};

/** Labels are here, so that no enemy covers one. */
const overlayLayer: MapLayer = {
  inputs: (editor, preview) => [editor.state, shownTowersOf(editor, preview), editor.figures.plans.store.getState()],
  mayWait: ({ state }) => !state.gesture,
  paint(scene, editor) {
    const part = movingPart(editor.state);
    const { legs, nodes } = part ? within(networkOf(scene.level), part) : { legs: [], nodes: [] };
    if (part) {
      paintCutCorners(scene, legs);
      paintLegs(scene, legs);
      paintWaypoints(scene, nodes);
    }
    if (!paintPlanSelection(scene, editor)) paintSelection(scene, editor.state.selection);
    const ceiling = activeTool(editor).palette && PALETTE_BOTTOM;
    paintLabels(scene, stillLabels(scene, part, ceiling));
    if (part) paintLabels(scene, waypointLabels(scene, nodes, ceiling));
    if (activeTool(editor).id === 'select') paintCurveHandles(scene, curveHandlesOf(editor.state));
    paintSelectedScores(scene, editor);
    paintProblems(scene, markedProblems(editor));
    for (const mark of feedbackOf(editor).marks) paintMark(scene, mark);
  },
};

/** Bottom to top. Layers are dear at pixel ratio 2, so there are only three. */
export const MAP_LAYERS: readonly MapLayer[] = [stillLayer, enemyLayer, overlayLayer];
