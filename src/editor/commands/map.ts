import { ImagePlus, Plus, Scaling, Settings2 } from 'lucide';
import { addTileType, tileTypesOf } from '../../level/edits/tiles.ts';
import { roundTo } from '../../level/geometry.ts';
import type { Editor } from '../Editor.ts';
import { askForName } from '../naming.ts';
import type { PickedImage } from '../host.ts';
import { activeTool, chooseTool } from '../input.ts';
import { showPanel } from '../panels.ts';
import type { CommandGroup } from './command.ts';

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

function showSettings(editor: Editor): void {
  chooseTool(editor, 'select');
  editor.select('level');
  showPanel(editor, 'inspector');
}

export const mapCommands: CommandGroup = {
  title: 'Map',
  menu: 'Map',
  commands: [
    {
      id: 'settings',
      label: 'Level settings',
      icon: Settings2,
      words: 'lives gold rules tile size movement exact snap seed',
      run: showSettings,
    },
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
