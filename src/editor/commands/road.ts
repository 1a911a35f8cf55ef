import { Milestone, RefreshCcw, Route } from 'lucide';
import { paintRoad, pavingEffects, repaintRoad } from '../../level/edits/road.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import type { Level } from '../../level/schema.ts';
import { nameOf } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { selectedPaths } from '../../level/kinds/path.ts';
import type { CommandGroup } from './command.ts';
import { editWithEffects } from './selection.ts';
import { traceRoad } from './traceRoad.ts';

function layRoad(editor: Editor, label: string, level: Level): void {
  editWithEffects(editor, label, { level, effects: pavingEffects(editor.settledLevel, level) });
}

/** The selected paths; or all of them, with none selected or on a bare map. */
function pathsToPave({ state }: Editor): Level['paths'] {
  const selected = selectedPaths(state);
  return selected.length > 0 && state.level.tiles ? selected : state.level.paths;
}

function pavingLabel(editor: Editor): string {
  const paths = pathsToPave(editor);
  const some = paths.length === 1 ? nameOf(paths[0]!) : 'the selected paths';
  return `Paint the road under ${paths === editor.state.level.paths ? 'all paths' : some}`;
}

const hasPaths = ({ state }: Editor): boolean => state.level.paths.length > 0;

export const roadCommands: CommandGroup = {
  title: 'Road',
  menu: 'Map',
  contextual: true,
  commands: [
    {
      id: 'paintRoad',
      label: 'Paint the road under the path',
      needs: 'Draw a path, and select it or nothing',
      labelNow: pavingLabel,
      icon: Milestone,
      keys: ['Shift+B'],
      enabled: (editor) => hasPaths(editor) && ['level', 'path', 'waypoint'].includes(editor.state.selection.kind),
      run: (editor) => layRoad(editor, 'Paint road', paintRoad(editor.settledLevel, idsOf(pathsToPave(editor)))),
    },
    {
      id: 'repaintRoad',
      label: 'Repaint all road to match the paths',
      needs: 'Draw a path and paint some tiles first',
      icon: RefreshCcw,
      enabled: (editor) => hasPaths(editor) && editor.state.level.tiles !== undefined,
      run: (editor) => layRoad(editor, 'Repaint road', repaintRoad(editor.settledLevel)),
    },
    {
      id: 'traceRoad',
      label: 'Trace the painted road',
      needs: 'Paint a road first',
      icon: Route,
      keys: ['Shift+P'],
      enabled: ({ state }) => state.level.tiles !== undefined,
      run: (editor) => editor.host.attempt(traceRoad(editor)),
    },
  ],
};
