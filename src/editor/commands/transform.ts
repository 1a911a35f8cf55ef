import { FlipHorizontal2, FlipVertical2, RotateCcwSquare, RotateCwSquare } from 'lucide';
import { ANTICLOCKWISE, CLOCKWISE, MIRROR_LEFT_RIGHT, MIRROR_TOP_BOTTOM } from '../../level/edits/transform.ts';
import { flipItems, flipLevel, mapBox, type Flips } from '../../level/edits/transform.ts';
import { itemsOf } from '../../level/items.ts';
import type { Level } from '../../level/schema.ts';
import type { Editor } from '../Editor.ts';
import { placesOf, selectedItems, selectedPlaces } from '../selection.ts';
import type { EditorState } from '../state.ts';
import { fitMap } from '../view.ts';
import type { Command, CommandGroup } from './command.ts';

function hasMoreThanPaths({ tiles, background, towers, markers, plans }: Level): boolean {
  return Boolean(tiles ?? background) || [towers, markers, plans].some((items) => items?.length);
}

/** One point is the same from all sides, and all the paths together should not leave their road and towers behind. */
function meansLevel(state: EditorState, { flipDiagonal }: Flips): boolean {
  const { level, selection } = state;
  const { kind, ids } = placesOf(level, selection);
  if (ids.length > 1)
    return kind === 'waypoint' && ids.length === itemsOf(level, kind).length && hasMoreThanPaths(level);
  return !(flipDiagonal && selectedItems(state, 'marker').some(({ width, height }) => width !== height));
}

/** A level with a background waits for a worker to flip that, so that all of it is one step. */
async function flipWholeLevel(editor: Editor, label: string, flips: Flips): Promise<void> {
  const { document } = editor;
  const image = editor.settledLevel.background?.image;
  const flipped = image && (await editor.background.run('Turning the background', 'flipImage', [image, flips]));
  if (editor.document !== document) return;
  if (editor.settledLevel.background?.image !== image) return flipWholeLevel(editor, label, flips);
  editor.edit(label, (level) => flipLevel(level, flips, flipped), { wholeLevel: true });
  if (flips.flipDiagonal) fitMap(editor);
}

const hasUnlockedPlaces = ({ state }: Editor): boolean => selectedPlaces(state).ids.length > 0;

function flipCommand(
  id: string,
  [verb, way]: [string, string],
  flips: Flips,
  look: Pick<Command, 'icon' | 'keys'>,
): Command {
  const labelNow = ({ state }: Editor): string =>
    `${verb} the ${meansLevel(state, flips) ? 'level' : 'selection'} ${way}`;
  return {
    id,
    label: `${verb} ${way}`,
    labelNow,
    words: flips.flipDiagonal ? 'turn level map' : 'flip level map',
    ...look,
    enabled: (editor) => meansLevel(editor.state, flips) || hasUnlockedPlaces(editor),
    run(editor) {
      if (meansLevel(editor.state, flips)) editor.host.attempt(flipWholeLevel(editor, labelNow(editor), flips));
      else editor.edit(labelNow(editor), (level) => flipItems(level, selectedPlaces(editor.state), flips));
    },
  };
}

/** Takes the selection alone to the other side of the map. */
function acrossMapCommand(id: string, way: string, flips: Flips): Command {
  const label = `Mirror only the selection ${way} the map`;
  return {
    id,
    label,
    hides: true,
    enabled: hasUnlockedPlaces,
    run: (editor) =>
      editor.edit(label, (level) => flipItems(level, selectedPlaces(editor.state), flips, mapBox(level))),
  };
}

export const transformCommands: CommandGroup = {
  title: 'Mirror and rotate',
  needs: 'Select something on the map that is not locked',
  menu: 'Map',
  submenu: true,
  contextual: true,
  commands: [
    flipCommand('mirrorX', ['Mirror', 'left to right'], MIRROR_LEFT_RIGHT, {
      icon: FlipHorizontal2,
      keys: ['Shift+H'],
    }),
    flipCommand('mirrorY', ['Mirror', 'top to bottom'], MIRROR_TOP_BOTTOM, { icon: FlipVertical2, keys: ['Shift+V'] }),
    flipCommand('rotate', ['Rotate', 'clockwise'], CLOCKWISE, { icon: RotateCwSquare, keys: ['Shift+R'] }),
    flipCommand('rotateBack', ['Rotate', 'anticlockwise'], ANTICLOCKWISE, { icon: RotateCcwSquare }),
    acrossMapCommand('mirrorMapX', 'across', MIRROR_LEFT_RIGHT),
    acrossMapCommand('mirrorMapY', 'down', MIRROR_TOP_BOTTOM),
  ],
};
