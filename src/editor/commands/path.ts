import { ArrowLeftRight, BetweenHorizontalStart, EyeOff, Link2, Lock, Merge, Minimize2, Unlink } from 'lucide';
import { between, pointOnCubic, type Leg } from '../../core/internal.ts';
import { patchItems } from '../../level/edits/items.ts';
import { addLink } from '../../level/edits/links.ts';
import { reversePaths } from '../../level/edits/reverse.ts';
import { simplifyPaths } from '../../level/edits/simplify.ts';
import { joinPaths, splitPath } from '../../level/edits/splitJoin.ts';
import { clearOfArcs, extendPath, insertOnLeg } from '../../level/edits/waypoints.ts';
import { translate, type Point } from '../../level/geometry.ts';
import { cubicOf } from '../../level/handles.ts';
import { itemsOf } from '../../level/items.ts';
import { placeOf } from '../../level/kinds/waypoint.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import { networkOf } from '../../level/network.ts';
import { counted } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { selectedIds, selectionOf } from '../selection.ts';
import { selectedPaths } from '../../level/kinds/path.ts';
import { snapTo } from '../snap.ts';
import type { Command, CommandGroup } from './command.ts';
import { editAndTell, editWithEffects } from './selection.ts';
import type { Selected } from '../../level/kinds/definition.ts';
import type { Path } from '../../level/schema.ts';

const drawnPaths = (state: Selected): Path[] => selectedPaths(state).filter((path) => path.waypoints.length > 0);

/** The selected paths that are not locked; or, if all are, those, so that the refusal says why. */
export function targetIds({ state }: Editor): string[] {
  const paths = drawnPaths(state);
  const unlocked = paths.filter((path) => !path.locked);
  return idsOf(unlocked.length > 0 ? unlocked : paths);
}

export const hasPaths = (editor: Editor): boolean => targetIds(editor).length > 0;

/** The selected waypoints, if there are just this many and none is locked. */
function waypoints(editor: Editor, count: number): readonly string[] | undefined {
  const ids = selectedIds(editor.state.selection, 'waypoint');
  return ids.length === count && selectedPaths(editor.state).every((path) => !path.locked) ? ids : undefined;
}

function middleOf(leg: Leg): Point {
  const cubic = cubicOf(leg);
  return cubic ? pointOnCubic(cubic, 0.5) : snapTo('none', clearOfArcs(leg, between(leg.from, leg.to, 0.5)));
}

function insertAfter(editor: Editor): void {
  const level = editor.settledLevel;
  const node = networkOf(level).nodeById.get(waypoints(editor, 1)![0]!)!;
  const [leg] = node.out;
  const added = leg
    ? insertOnLeg(level, { from: node.id, link: leg.link }, middleOf(leg))
    : extendPath(level, level.paths[node.path]!.id, translate(node, { x: 1, y: 0 }), 'last');
  editor.edit('Insert waypoint', () => added.level, { selection: selectionOf('waypoint', [added.id]) });
}

function simplify(editor: Editor): void {
  const before = itemsOf(editor.settledLevel, 'waypoint').length;
  const level = simplifyPaths(editor.settledLevel, targetIds(editor));
  const removed = before - itemsOf(level, 'waypoint').length;
  const text = removed > 0 ? `Removed ${counted(removed, 'waypoint')}.` : 'Every waypoint here is needed.';
  editAndTell(editor, 'Simplify path', level, text);
}

function join(editor: Editor): void {
  const [kept, other] = idsOf(drawnPaths(editor.state)) as [string, string];
  const joined = joinPaths(editor.settledLevel, kept, other);
  if ('refusal' in joined) editor.notify(joined.refusal);
  else editWithEffects(editor, 'Join paths', joined, { selection: selectionOf('path', [kept]) });
}

type PathFlag = 'hidden' | 'locked';

function toggle(flag: PathFlag, on: string, off: string, icon: Command['icon'], key: string): Command {
  const isOn = ({ state }: Editor): boolean => selectedPaths(state).some((path) => path[flag]);
  const paths = (editor: Editor): string[] => idsOf(selectedPaths(editor.state));
  return {
    id: flag,
    label: on,
    labelNow: (editor) => (isOn(editor) ? off : on),
    icon,
    keys: [key],
    enabled: (editor) => paths(editor).length > 0,
    run: (editor) => setPathFlag(editor, paths(editor), flag, !isOn(editor), `${isOn(editor) ? off : on} path`),
  };
}

export function setPathFlag(editor: Editor, ids: string[], flag: PathFlag, on: boolean, label: string): void {
  // A path that is neither hidden nor locked says nothing of it in the file.
  editor.edit(label, (level) => patchItems(level, 'path', ids, { [flag]: on || undefined }));
}

export const selectWholePath: Command = {
  id: 'selectPath',
  label: 'Select the whole path',
  needs: 'Select a waypoint first',
  keys: ['A'],
  enabled: ({ state }) => state.selection.kind === 'waypoint',
  run: (editor) => editor.select('path', idsOf(selectedPaths(editor.state))),
};

export const pathCommands: CommandGroup = {
  title: 'Path',
  needs: 'Select a path first',
  menu: 'Path',
  contextual: true,
  commands: [
    {
      id: 'insert',
      label: 'Insert a waypoint after',
      words: 'add point node',
      needs: 'Select one waypoint first',
      icon: BetweenHorizontalStart,
      keys: ['N', 'Insert'],
      enabled: (editor) => !!waypoints(editor, 1),
      run: insertAfter,
    },
    {
      id: 'link',
      label: 'Link the two waypoints',
      words: 'connect',
      needs: 'Select two waypoints first',
      submenu: 'Link, split and join',
      icon: Link2,
      keys: ['L'],
      enabled: (editor) => !!waypoints(editor, 2),
      run: (editor) =>
        editor.edit('Add link', (level) => addLink(level, ...(waypoints(editor, 2) as [string, string]))),
    },
    {
      id: 'split',
      label: 'Split here',
      words: 'break',
      needs: 'Select a waypoint within a path first',
      submenu: 'Link, split and join',
      icon: Unlink,
      keys: ['K'],
      enabled: (editor) => !!waypoints(editor, 1)?.some((id) => placeOf(editor.state.level, id)?.order),
      run: (editor) =>
        editAndTell(
          editor,
          'Split path',
          splitPath(editor.settledLevel, waypoints(editor, 1)![0]!),
          'Split in two. A link still joins them: delete it to part them.',
        ),
    },
    {
      id: 'join',
      label: 'Join the two paths',
      words: 'merge combine',
      needs: 'Select two paths first',
      submenu: 'Link, split and join',
      icon: Merge,
      keys: ['J'],
      enabled: ({ state }) => drawnPaths(state).length === 2,
      run: join,
    },
    {
      id: 'reverse',
      label: 'Reverse',
      words: 'direction backwards',
      icon: ArrowLeftRight,
      keys: ['X'],
      enabled: hasPaths,
      run: (editor) => editWithEffects(editor, 'Reverse path', reversePaths(editor.settledLevel, targetIds(editor))),
    },
    { id: 'simplify', label: 'Simplify', icon: Minimize2, enabled: hasPaths, run: simplify },
    toggle('hidden', 'Hide', 'Show', EyeOff, 'H'),
    toggle('locked', 'Lock', 'Unlock', Lock, 'Shift+L'),
  ],
};
