import { Plane, Split } from 'lucide';
import { newGroup, newWave } from '../../level/create.ts';
import { addFlightPaths } from '../../level/edits/flightPath.ts';
import { addGroup } from '../../level/edits/items.ts';
import { flyingGroups, spawnsFor, straightFlights } from '../../level/flights.ts';
import { findItem, itemsOf } from '../../level/items.ts';
import type { Edited, Selected } from '../../level/kinds/definition.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import type { Enemy, Group, Level } from '../../level/schema.ts';
import { groupName, waveName } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { selectedIds, selectedItems } from '../selection.ts';
import type { Command } from './command.ts';
import { editWithEffects } from './selection.ts';

/** The selected flyers that no wave sends. */
function unsentFlyers(state: Selected): Enemy[] {
  const flyers = selectedItems(state, 'enemy').filter(({ flying }) => flying);
  return flyers.filter(({ id }) => itemsOf(state.level, 'group').every(({ enemy }) => enemy !== id));
}

/** The groups of flyers that are selected, themselves or by their enemy, and have no flight yet. */
function groupsToFly(state: Selected): Group[] {
  const { level, selection } = state;
  if (selection.kind !== 'group' && selection.kind !== 'enemy') return [];
  const ids = new Set(selection.ids);
  const flights = new Set([...straightFlights(level)].map((index) => level.paths[index]!.id));
  return flyingGroups(level).filter(
    ({ id, enemy, path }) => ids.has(selection.kind === 'group' ? id : enemy) && !flights.has(path),
  );
}

/** A flight needs somebody to take it, so a flyer that no wave sends yet joins the last one. */
function sendUnsent(before: Level, flyers: Enemy[]): Edited {
  const effects: string[] = [];
  let level = before;
  for (const { id } of flyers) {
    if (level.waves.length === 0) level = { ...level, waves: [{ ...newWave(level), groups: [] }] };
    const wave = level.waves.at(-1)!;
    const fresh = newGroup(level);
    const group = { ...fresh, enemy: id, path: findItem(level, 'path', wave.groups[0]?.path)?.id ?? fresh.path };
    effects.push(`Added ${groupName(level, group)} to ${waveName(level, wave)}.`);
    level = addGroup(level, wave.id, group);
  }
  return { level, effects };
}

function addFlightPath(editor: Editor): void {
  const { selection } = editor.state;
  if (editor.settledLevel.paths.length === 0)
    return editor.notify('Draw a path first. A flight goes from its spawn to its exit.');
  const sent = sendUnsent(editor.settledLevel, unsentFlyers(editor.state));
  const { level, effects } = addFlightPaths(sent.level, idsOf(groupsToFly({ level: sent.level, selection })));
  editWithEffects(editor, 'Add flight path', { level, effects: [...sent.effects, ...effects] });
}

export const routingCommands: Command[] = [
  {
    id: 'flightPath',
    label: 'Add a straight flight path',
    words: 'flyer flying air',
    needs: 'Select a flyer that has none yet',
    hides: true,
    icon: Plane,
    enabled: ({ state }) => unsentFlyers(state).length > 0 || groupsToFly(state).length > 0,
    run: addFlightPath,
  },
  {
    id: 'severalSpawns',
    label: 'Send down several spawns…',
    needs: 'Select a group, in a level with several spawns',
    hides: true,
    icon: Split,
    enabled: ({ state }) =>
      state.selection.kind === 'group' && spawnsFor(state.level, selectedItems(state, 'group')).length > 1,
    run: (editor) => editor.showDialog({ kind: 'spawns', groupIds: selectedIds(editor.state.selection, 'group') }),
  },
];
