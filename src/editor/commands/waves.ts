import { Plus, TrendingUp } from 'lucide';
import { newEnemy, newGroup, newWave } from '../../level/create.ts';
import { addGroup } from '../../level/edits/items.ts';
import { suitPaths } from '../../level/edits/suitPaths.ts';
import { flies, pathFor } from '../../level/flights.ts';
import { findItem, itemsOf, mapItems, newIds } from '../../level/items.ts';
import type { Group, Level } from '../../level/schema.ts';
import type { Editor } from '../Editor.ts';
import { askForName } from '../naming.ts';
import { selectedIds, selectionOf } from '../selection.ts';
import { selectedWave } from '../../level/kinds/wave.ts';
import type { CommandGroup } from './command.ts';
import { enemyPresetCommands } from './presets.ts';
import { routingCommands } from './routing.ts';
import { editWithEffects } from './selection.ts';

function addEnemy(editor: Editor): void {
  const before = editor.settledLevel;
  const enemy = newEnemy(before);
  const level = mapItems({ ...before, enemies: [...before.enemies, enemy] }, 'group', (group) =>
    group.enemy ? group : { ...group, enemy: enemy.id },
  );
  editWithEffects(editor, 'Add enemy', suitPaths(before, level), { selection: selectionOf('enemy', [enemy.id]) });
  askForName(editor);
}

/** A boss has this many times the health of the enemies in a typical group. */
const BOSS_HEALTH = 8;

function isBoss(level: Level, enemy: string): boolean {
  const healthOf = (id: string): number => findItem(level, 'enemy', id)?.health ?? 0;
  const sent = itemsOf(level, 'group')
    .map((group) => healthOf(group.enemy))
    .toSorted((a, b) => a - b);
  return sent.length > 0 && healthOf(enemy) >= BOSS_HEALTH * sent[(sent.length - 1) >> 1]!;
}

/** The enemy's own group among these, or else a plain one on a path that suits it. */
function groupOf(level: Level, enemy: string, models: Group[]): Group {
  const own = models.find((group) => group.enemy === enemy);
  if (own) return own;
  const flying = flies(level, enemy)!;
  const alike = models.find((group) => flies(level, group.enemy) === flying);
  const plain = newGroup(level, alike?.path ?? pathFor(level, flying, models[0]!.path));
  return { ...plain, enemy, count: isBoss(level, enemy) ? 1 : plain.count };
}

function addWave(editor: Editor): void {
  const before = editor.state.level;
  const fresh = newWave(before);
  const nextId = newIds(before, 'group');
  const [enemy] = selectedIds(editor.state.selection, 'enemy');
  // A new wave is usually the last one with a twist, or brings in the enemy that was just made.
  const last = before.waves.at(-1);
  const model = last?.groups.length ? last : fresh;
  const copies = enemy ? [groupOf(before, enemy, model.groups)] : model.groups;
  const groups = copies.map((group) => ({ ...group, id: nextId() }));
  const wave = { ...model, id: fresh.id, name: '', groups };
  editor.edit('Add wave', (level) => ({ ...level, waves: [...level.waves, wave] }), {
    selection: selectionOf('wave', [wave.id]),
  });
}

function addGroupToWave(editor: Editor): void {
  const { level } = editor.state;
  const wave = selectedWave(editor.state) ?? level.waves.at(-1)!;
  const last = wave.groups.at(-1);
  // Following on from the last group keeps the new enemies from hiding under its own.
  const delay = last ? last.delay + (last.endless ? last.interval / 2 : last.count * last.interval) : 0;
  const [enemy] = selectedIds(editor.state.selection, 'enemy');
  const models = last ? wave.groups.toReversed() : [newGroup(level)];
  const group = { ...(enemy ? groupOf(level, enemy, models) : models[0]!), id: newIds(level, 'group')(), delay };
  editor.edit('Add group', (now) => addGroup(now, wave.id, group), { selection: selectionOf('group', [group.id]) });
}

export const waveCommands: CommandGroup = {
  title: 'Waves',
  menu: 'Waves',
  commands: [
    { id: 'addEnemy', label: 'Add enemy', words: 'new monster creep unit', icon: Plus, run: addEnemy },
    { id: 'addWave', label: 'Add wave', words: 'new round', icon: Plus, keys: ['W'], run: addWave },
    {
      id: 'addGroup',
      label: 'Add group',
      words: 'spawn send',
      needs: 'Add a wave first',
      icon: Plus,
      keys: ['G'],
      enabled: ({ state }) => state.level.waves.length > 0,
      run: addGroupToWave,
    },
    ...enemyPresetCommands,
  ],
};

export const growthCommands: CommandGroup = {
  title: 'Growth',
  menu: 'Waves',
  contextual: true,
  commands: [
    {
      id: 'repeat',
      label: 'Repeat with growth…',
      words: 'generate scale',
      needs: 'Select a wave first',
      icon: TrendingUp,
      enabled: ({ state }) => selectedWave(state) !== undefined,
      run: (editor) => editor.showDialog({ kind: 'repeat', waveId: selectedWave(editor.state)!.id }),
    },
    ...routingCommands,
  ],
};
