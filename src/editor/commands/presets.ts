import { addEnemyPreset, addTowerPreset } from '../../level/edits/addPreset.ts';
import { ENEMY_PRESETS, TOWER_PRESETS } from '../../level/presets.ts';
import { chooseTool } from '../input.ts';
import { selectionOf } from '../selection.ts';
import type { Command } from './command.ts';

export const enemyPresetCommands = Object.values(ENEMY_PRESETS).map((preset): Command => {
  const [{ id, name }] = preset.items;
  const label = `Add ${name}`;
  return {
    id: `preset:${id}`,
    label,
    submenu: 'Ready-made enemies',
    run(editor) {
      const added = addEnemyPreset(editor.settledLevel, preset);
      editor.edit(label, () => added.level, { selection: selectionOf('enemy', [added.id]) });
    },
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
      const added = addTowerPreset(editor.settledLevel, preset);
      editor.edit(label, () => added.level, { selection: selectionOf('towerType', [added.id]) });
    },
  };
});
