import { Castle } from 'lucide';
import { cellAt, type Point } from '../../level/geometry.ts';
import { newIds } from '../../level/items.ts';
import { slotAt } from '../../level/planTowers.ts';
import type { Level } from '../../level/schema.ts';
import { onMap, tileAt } from '../../level/tiles.ts';
import { nameOf } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { selectedPlan } from '../plans.ts';
import { selectionOf } from '../selection.ts';
import type { EditorState, Pointer } from '../state.ts';
import { grabFeedback, grabItem, type Grab } from './grab.ts';
import { buildAt, buildFeedback } from './planBuilding.ts';
import { pressOn } from './select.ts';
import type { Tool } from './tool.ts';
import { aimedAt, refusedMark, typeToBuild, withTowerType } from './towerAim.ts';

const OFF_MAP = 'A tower must be placed on the map.';

function isOffMap(level: Level, at: Point): boolean {
  return !onMap(level, cellAt(at)) && !slotAt(level, at);
}

function towerAt(state: EditorState, pointer: Pointer): Grab | undefined {
  // A plan may have sold it, and knows which still stand.
  if (selectedPlan(state)) return undefined;
  return grabItem(state, 'tower', pointer) ?? grabItem(state, 'tower', aimedAt(state, pointer, pointer));
}

function place(editor: Editor, pointer: Pointer): void {
  const { state } = editor;
  const type = typeToBuild(state);
  const at = aimedAt(state, pointer, pointer);
  if (isOffMap(state.level, at)) return editor.notify(OFF_MAP);
  const tower = { id: newIds(state.level, 'tower')(), type: type.id, ...at };
  editor.edit('Place tower', (level) => ({ ...withTowerType(level, type), towers: [...level.towers, tower] }), {
    selection: selectionOf('tower', [tower.id]),
  });
  editor.set({ towersOn: true });
}

export const towerTool: Tool = {
  id: 'tower',
  label: 'Tower tool',
  key: 'T',
  icon: Castle,
  palette: 'towers',
  press(editor, pointer) {
    const grab = towerAt(editor.state, pointer);
    const put = (at: Pointer): void => (selectedPlan(editor.state) ? buildAt(editor, at) : place(editor, at));
    return grab ? pressOn(editor, grab, pointer) : { click: put, drop: put };
  },
  feedback(editor, pointer) {
    const { state } = editor;
    if (pointer && towerAt(state, pointer)) return grabFeedback('tower');
    if (selectedPlan(state)) return buildFeedback(editor, pointer);
    const type = typeToBuild(state);
    const hint = `Click to place a test tower: ${nameOf(type)}`;
    if (!pointer) return { hint, cursor: 'crosshair', marks: [] };
    const at = aimedAt(state, pointer, pointer);
    if (isOffMap(state.level, at)) return { hint: OFF_MAP, cursor: 'not-allowed', marks: [refusedMark(at)] };
    const tile = slotAt(state.level, at) ? undefined : tileAt(state.level, cellAt(at));
    const hints =
      tile?.buildable === false
        ? { hint: `${tile.name || 'This tile'} is not buildable` }
        : { hint, keyHint: `Enter places a test tower: ${nameOf(type)}` };
    return { ...hints, cursor: 'crosshair', marks: [{ kind: 'tower', at, type }] };
  },
};
