import { FlipHorizontal2, FlipVertical2, RotateCcwSquare, RotateCwSquare } from 'lucide';
import { mirrorLeftRight, mirrorTopBottom, quarterTurn, transform } from '../../level/edits/transform.ts';
import type { Transform } from '../../level/edits/transform.ts';
import { selectedPlaces } from '../selection.ts';
import type { Command, CommandGroup } from './command.ts';

function transformCommand(
  look: Pick<Command, 'id' | 'label' | 'icon' | 'keys'>,
  move: Transform,
  about: 'selection' | 'map' = 'selection',
): Command {
  return {
    ...look,
    enabled: ({ state }) => selectedPlaces(state).ids.length > (about === 'map' ? 0 : 1),
    run: (editor) =>
      editor.edit(look.label, (level) => {
        const map = { left: 0, top: 0, right: level.grid.width - 1, bottom: level.grid.height - 1 };
        return transform(level, selectedPlaces(editor.state), (point, box) => move(point, about === 'map' ? map : box));
      }),
  };
}

export const transformCommands: CommandGroup = {
  title: 'Mirror and rotate',
  menu: 'Path',
  submenu: true,
  contextual: true,
  commands: [
    transformCommand(
      { id: 'mirrorX', label: 'Mirror left to right', icon: FlipHorizontal2, keys: ['Shift+H'] },
      mirrorLeftRight,
    ),
    transformCommand(
      { id: 'mirrorY', label: 'Mirror top to bottom', icon: FlipVertical2, keys: ['Shift+V'] },
      mirrorTopBottom,
    ),
    transformCommand({ id: 'mirrorMapX', label: 'Mirror across the map' }, mirrorLeftRight, 'map'),
    transformCommand({ id: 'mirrorMapY', label: 'Mirror down the map' }, mirrorTopBottom, 'map'),
    transformCommand(
      { id: 'rotate', label: 'Rotate clockwise', icon: RotateCwSquare, keys: ['Shift+R'] },
      quarterTurn(true),
    ),
    transformCommand({ id: 'rotateBack', label: 'Rotate anticlockwise', icon: RotateCcwSquare }, quarterTurn(false)),
  ],
};
