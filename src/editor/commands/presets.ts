import { addEnemyPreset, addTowerPreset } from '../../level/edits/addPreset.ts';
import { itemsOf } from '../../level/items.ts';
import { ENEMY_PRESETS, TOWER_PRESETS } from '../../level/presets.ts';
import type { Level } from '../../level/schema.ts';
import type { Editor } from '../Editor.ts';
import { chooseTool } from '../input.ts';
import { selectionOf } from '../selection.ts';
import type { Command } from './command.ts';

/** A ready-made item has a word for its id already, but that still gives way to the first name that it is given. */
function addPreset(
  editor: Editor,
  label: string,
  kind: 'enemy' | 'towerType',
  added: { level: Level; id: string },
): void {
  const items = itemsOf(added.level, kind).slice(itemsOf(editor.settledLevel, kind).length);
  editor.edit(label, () => added.level, { selection: selectionOf(kind, [added.id]) });
  editor.document.unnamed.add(items.map(({ id, name }) => ({ kind, id, name })));
}

export const enemyPresetCommands = Object.values(ENEMY_PRESETS).map((preset): Command => {
  const [{ id, name }] = preset.items;
  const label = `Add ${name}`;
  return {
    id: `preset:${id}`,
    label,
    submenu: 'Ready-made enemies',
    run: (editor) => addPreset(editor, label, 'enemy', addEnemyPreset(editor.settledLevel, preset)),
  };
});

export const towerPresetCommands = Object.values(TOWER_PRESETS).map((preset): Command => {
  const [{ id, name }] = preset.items;
  const label = `Add ${name}`;
  return {
    id: `preset:${id}`,
    label,
    submenu: 'Ready-made towers',
    run(editor) {
      chooseTool(editor, 'tower');
      addPreset(editor, label, 'towerType', addTowerPreset(editor.settledLevel, preset));
    },
  };
});
