import { FlipHorizontal2, FlipVertical2, RotateCcwSquare, RotateCwSquare } from 'lucide';
import { mirrorLeftRight, mirrorTopBottom, quarterTurn, transform } from '../../level/edits/transform.ts';
import type { Transform } from '../../level/edits/transform.ts';
import { selectedItems, selectedPlaces } from '../selection.ts';
import type { EditorState } from '../state.ts';
import type { Command, CommandGroup } from './command.ts';

interface Transforming extends Pick<Command, 'id' | 'label' | 'icon' | 'keys'> {
  move: Transform;
  about?: 'selection' | 'map';
  turns?: boolean;
}

const TRANSFORMS: Transforming[] = [
  { id: 'mirrorX', label: 'Mirror left to right', icon: FlipHorizontal2, keys: ['Shift+H'], move: mirrorLeftRight },
  { id: 'mirrorY', label: 'Mirror top to bottom', icon: FlipVertical2, keys: ['Shift+V'], move: mirrorTopBottom },
  { id: 'mirrorMapX', label: 'Mirror across the map', move: mirrorLeftRight, about: 'map' },
  { id: 'mirrorMapY', label: 'Mirror down the map', move: mirrorTopBottom, about: 'map' },
  {
    id: 'rotate',
    label: 'Rotate clockwise',
    icon: RotateCwSquare,
    keys: ['Shift+R'],
    move: quarterTurn(true),
    turns: true,
  },
  { id: 'rotateBack', label: 'Rotate anticlockwise', icon: RotateCcwSquare, move: quarterTurn(false), turns: true },
];

function isOblong(state: EditorState): boolean {
  return selectedItems(state, 'marker').some(({ width, height }) => width !== height);
}

function transformCommand({ move, about = 'selection', turns = false, ...look }: Transforming): Command {
  return {
    ...look,
    enabled: ({ state }) => selectedPlaces(state).ids.length > (about === 'map' ? 0 : 1) || (turns && isOblong(state)),
    run: (editor) =>
      editor.edit(look.label, (level) => {
        const map = { left: 0, top: 0, right: level.grid.width - 1, bottom: level.grid.height - 1 };
        return transform(level, selectedPlaces(editor.state), (point, box) => move(point, about === 'map' ? map : box));
      }),
  };
}

export const transformCommands: CommandGroup = {
  title: 'Mirror and rotate',
  needs: 'Select something on the map first',
  menu: 'Path',
  submenu: true,
  contextual: true,
  commands: TRANSFORMS.map(transformCommand),
};
