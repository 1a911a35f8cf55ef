import { Castle } from 'lucide';
import { newTowerType } from '../../level/create.ts';
import { cellAt } from '../../level/geometry.ts';
import { newIds } from '../../level/items.ts';
import { slotAt } from '../../level/planTowers.ts';
import { tileAt } from '../../level/tiles.ts';
import { nameOf } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { chosenTowerType } from '../Figures.ts';
import { selectedPlan } from '../plans.ts';
import { selectionOf } from '../selection.ts';
import type { EditorState, Pointer } from '../state.ts';
import { grabItem, type Grab } from './grab.ts';
import { aimedAt, buildAt, buildFeedback } from './planTowers.ts';
import { pressOn } from './select.ts';
import type { Tool } from './tool.ts';

function towerAt(state: EditorState, pointer: Pointer): Grab | undefined {
  // A plan may have sold it, and knows which still stand.
  if (selectedPlan(state)) return undefined;
  return grabItem(state, 'tower', pointer) ?? grabItem(state, 'tower', aimedAt(state, pointer, pointer));
}

function place(editor: Editor, pointer: Pointer): void {
  const { state } = editor;
  const chosen = chosenTowerType(state);
  const type = chosen ?? newTowerType(state.level);
  const tower = { id: newIds(state.level, 'tower')(), type: type.id, ...aimedAt(state, pointer, pointer) };
  editor.edit(
    'Place tower',
    (level) => ({ ...level, towerTypes: chosen ? level.towerTypes : [type], towers: [...level.towers, tower] }),
    {
      selection: selectionOf('tower', [tower.id]),
    },
  );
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
    if (pointer && towerAt(state, pointer))
      return { hint: 'Click to select this tower · Drag to move it', cursor: 'grab', marks: [] };
    if (selectedPlan(state)) return buildFeedback(editor, pointer);
    const type = chosenTowerType(state) ?? newTowerType(state.level);
    const hint = `Click to place a test tower: ${nameOf(type)}`;
    if (!pointer) return { hint, cursor: 'crosshair', marks: [] };
    const at = aimedAt(state, pointer, pointer);
    const tile = slotAt(state.level, at) ? undefined : tileAt(state.level, cellAt(at));
    return {
      hint: tile?.buildable === false ? `${tile.name || 'This tile'} is not buildable` : hint,
      cursor: 'crosshair',
      marks: [{ kind: 'tower', at, type }],
    };
  },
};
