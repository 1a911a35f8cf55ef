import { MousePointer2 } from 'lucide';
import { insertOnLeg } from '../../level/edits/waypoints.ts';
import { samePlace } from '../../level/geometry.ts';
import { legAt, reachOf, waypointsAt } from '../hit.ts';
import { selectionOf } from '../selection.ts';
import { snapped } from '../snap.ts';
import { moveDrag } from './moveDrag.ts';
import type { Tool } from './tool.ts';

export const selectTool: Tool = {
  id: 'select',
  label: 'Select tool',
  key: 'V',
  icon: MousePointer2,
  press(editor, pointer) {
    const { level } = editor.state;
    const reach = reachOf(editor.state, pointer);
    const [node] = waypointsAt(level, pointer, reach);
    if (node) {
      editor.select('waypoint', [node.id]);
      return moveDrag(editor, pointer, { label: 'Move waypoint', kind: 'waypoint', ids: [node.id], anchor: node });
    }
    const hit = legAt(level, pointer, reach);
    editor.select('path', hit ? [level.paths[hit.leg.from.path]!.id] : []);
    return {};
  },
  doubleClick(editor, pointer) {
    const { level, snap } = editor.state;
    const reach = reachOf(editor.state, pointer);
    const hit = legAt(level, pointer, reach);
    if (!hit || waypointsAt(level, pointer, reach).length > 0) return;
    const { from, to, link } = hit.leg;
    const at = snapped(snap, hit.at, pointer);
    const added = insertOnLeg(level, { from: from.id, link }, samePlace(at, from) || samePlace(at, to) ? hit.at : at);
    editor.edit('Insert waypoint', () => added.level, { selection: selectionOf('waypoint', [added.id]) });
  },
  feedback({ state }, pointer) {
    const [node] = pointer ? waypointsAt(state.level, pointer, reachOf(state, pointer)) : [];
    if (node) return { hint: 'Drag to move this waypoint', cursor: 'grab', marks: [{ kind: 'ring', at: node }] };
    return { hint: 'Drag a waypoint, or double-click a leg to insert one', cursor: 'default', marks: [] };
  },
};
