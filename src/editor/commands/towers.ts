import { Crosshair, Flame, Grid3x3, Plus, Swords } from 'lucide';
import { newTowerType } from '../../level/create.ts';
import type { Editor } from '../Editor.ts';
import { askForName } from '../naming.ts';
import { chooseTool } from '../input.ts';
import { hasDefence, isDefended } from '../plans.ts';
import { selectionOf } from '../selection.ts';
import { opening, type CommandGroup } from './command.ts';
import { towerPresetCommands } from './presets.ts';

function addTowerType(editor: Editor): void {
  chooseTool(editor, 'tower');
  const type = newTowerType(editor.state.level);
  editor.edit('Add tower type', (level) => ({ ...level, towerTypes: [...level.towerTypes, type] }), {
    selection: selectionOf('towerType', [type.id]),
  });
  askForName(editor);
}

export const towerCommands: CommandGroup = {
  title: 'Towers',
  menu: 'Waves',
  commands: [
    { id: 'addTowerType', label: 'Add tower type', words: 'new turret', icon: Plus, run: addTowerType },
    ...towerPresetCommands,
    { id: 'matchups', label: 'Matchups…', icon: Grid3x3, run: opening({ kind: 'matchups' }) },
  ],
};

export const towerViewCommands: CommandGroup = {
  title: 'Towers in the preview',
  menu: 'View',
  submenu: true,
  commands: [
    {
      id: 'towersOn',
      label: 'Preview with towers',
      needs: 'Place a tower first',
      icon: Crosshair,
      keys: ['Shift+T'],
      enabled: ({ state }) => hasDefence(state),
      checked: ({ state }) => isDefended(state),
      run: (editor) => editor.set({ towersOn: !editor.state.towersOn }),
    },
    {
      id: 'scoresOn',
      label: 'Damage and kills on the map',
      needs: 'Place a tower first',
      icon: Swords,
      enabled: ({ state }) => hasDefence(state),
      checked: ({ state }) => state.scoresOn,
      run: (editor) => editor.set({ scoresOn: !editor.state.scoresOn }),
    },
    {
      id: 'heatOn',
      label: 'Heat map while placing',
      words: 'coverage',
      needs: 'Add a tower type first',
      icon: Flame,
      enabled: ({ state }) => state.level.towerTypes.length > 0,
      checked: ({ state }) => state.heatOn,
      run: (editor) => editor.set({ heatOn: !editor.state.heatOn }),
    },
  ],
};
