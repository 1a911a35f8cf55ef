import { ImagePlus, Milestone, Plus, RefreshCcw, Route, Scaling } from 'lucide';
import { paintRoad, pavingEffects, repaintRoad } from '../../level/edits/road.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import type { Level } from '../../level/schema.ts';
import { addTileType, tileTypesOf } from '../../level/edits/tiles.ts';
import { roundTo } from '../../level/geometry.ts';
import { nameOf } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { askForName } from '../naming.ts';
import type { PickedImage } from '../host.ts';
import { activeTool, chooseTool } from '../input.ts';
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

/** Within this part, two pictures have the same shape. */
const SAME_SHAPE = 0.01;

/** Lays an image over the map: in the place of one with its shape, or else as large as fits without stretching it. */
export function setBackground(editor: Editor, image: PickedImage): void {
  editor.edit('Set background', (level) => {
    const { grid, background: old } = level;
    const shape = old ? (old.width ?? grid.width) / (old.height ?? grid.height) : 0;
    if (old && Math.abs((shape * image.height) / image.width - 1) < SAME_SHAPE)
      return { ...level, background: { ...old, image: image.dataUrl } };
    const scale = Math.min(grid.width / image.width, grid.height / image.height);
    const side = (pixels: number): number => Math.max(0.001, roundTo(pixels * scale, 0.001));
    const opacity = old?.opacity ?? 0.8;
    return {
      ...level,
      background: { image: image.dataUrl, x: 0, y: 0, width: side(image.width), height: side(image.height), opacity },
    };
  });
  editor.select('level');
  chooseTool(editor, 'image');
}

function newTileType(editor: Editor): void {
  editor.edit('Add tile type', (level) =>
    addTileType(level, { symbol: 'a', name: 'New tile', color: '#b08968', walkable: true, buildable: true }),
  );
  const { symbol } = tileTypesOf(editor.state.level).at(-1)!;
  editor.set({ brush: symbol });
  chooseTool(editor, activeTool(editor).palette === 'tiles' ? editor.state.tool : 'brush');
  askForName(editor);
}

export const mapCommands: CommandGroup = {
  title: 'Map',
  menu: 'Map',
  commands: [
    { id: 'addTileType', label: 'Add tile type', words: 'terrain', icon: Plus, run: newTileType },
    {
      id: 'background',
      label: 'Background image…',
      words: 'art picture',
      icon: ImagePlus,
      run: (editor) => editor.host.pickImage((image) => setBackground(editor, image)),
    },
    {
      id: 'resize',
      label: 'Resize…',
      words: 'grid size width height',
      icon: Scaling,
      run: (editor) => editor.showDialog({ kind: 'resize', ...editor.state.level.grid }),
    },
  ],
};
