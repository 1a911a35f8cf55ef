import { ImagePlus, Milestone, Plus, RefreshCcw, Route, Scaling } from 'lucide';
import { addTileType, paintRoad, repaintRoad, tileTypesOf } from '../../level/edits/tiles.ts';
import { roundTo } from '../../level/geometry.ts';
import { counted } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import type { PickedImage } from '../host.ts';
import { activeTool, chooseTool } from '../input.ts';
import { autoplay } from '../playback.ts';
import { selectedPaths, selectionOf } from '../selection.ts';
import type { CommandGroup } from './command.ts';
import { editAndTell } from './selection.ts';

function paintRoadUnderPaths(editor: Editor): void {
  const selected = selectedPaths(editor.state);
  const paths = selected.length > 0 ? selected : editor.state.level.paths;
  editor.edit('Paint road', (level) =>
    paintRoad(
      level,
      paths.map(({ id }) => id),
    ),
  );
}

async function trace(editor: Editor): Promise<void> {
  // The tracer is large and seldom needed, so it is not on the first screen.
  const { traceRoad } = await import('../../level/trace/index.ts');
  const hadPaths = editor.state.level.paths.length > 0;
  const { level, pathIds, notes } = traceRoad(editor.settledLevel);
  const summary = pathIds.length > 0 ? [`Traced ${counted(pathIds.length, 'path')}.`] : [];
  editAndTell(editor, 'Trace road', level, [...summary, ...notes].join(' '), selectionOf('path', pathIds));
  if (!hadPaths && pathIds.length > 0) autoplay(editor);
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
      labelNow: ({ state }) => (selectedPaths(state).length === 0 ? 'Paint the road under all paths' : undefined),
      icon: Milestone,
      keys: ['Shift+B'],
      enabled: (editor) => hasPaths(editor) && ['level', 'path', 'waypoint'].includes(editor.state.selection.kind),
      run: paintRoadUnderPaths,
    },
    {
      id: 'repaintRoad',
      label: 'Repaint all road to match the paths',
      icon: RefreshCcw,
      enabled: (editor) => hasPaths(editor) && editor.state.level.tiles !== undefined,
      run: (editor) => editor.edit('Repaint road', repaintRoad),
    },
    {
      id: 'traceRoad',
      label: 'Trace the painted road',
      icon: Route,
      keys: ['Shift+P'],
      enabled: ({ state }) => state.level.tiles !== undefined,
      run: (editor) => editor.host.attempt(trace(editor)),
    },
  ],
};

/** Lays an image over the map, as large as fits without stretching it. */
export function setBackground(editor: Editor, image: PickedImage): void {
  editor.edit('Set background', (level) => {
    const scale = Math.min(level.grid.width / image.width, level.grid.height / image.height);
    const side = (pixels: number): number => Math.max(0.001, roundTo(pixels * scale, 0.001));
    const opacity = level.background?.opacity ?? 0.8;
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
  editor.set({ brush: tileTypesOf(editor.state.level).at(-1)!.symbol });
  chooseTool(editor, activeTool(editor).palette === 'tiles' ? editor.state.tool : 'brush');
}

export const mapCommands: CommandGroup = {
  title: 'Map',
  menu: 'Map',
  commands: [
    { id: 'addTileType', label: 'Add tile type', icon: Plus, run: newTileType },
    {
      id: 'background',
      label: 'Background image…',
      icon: ImagePlus,
      run: (editor) => editor.host.pickImage((image) => setBackground(editor, image)),
    },
    {
      id: 'resize',
      label: 'Resize…',
      icon: Scaling,
      run: (editor) => editor.set({ dialog: { kind: 'resize', ...editor.state.level.grid } }),
    },
  ],
};
