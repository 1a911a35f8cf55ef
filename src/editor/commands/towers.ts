import { Crosshair, Flame, Plus, Swords } from 'lucide';
import { newTowerType } from '../../level/create.ts';
import type { Editor } from '../Editor.ts';
import { chooseTool } from '../input.ts';
import { hasDefence, isDefended } from '../plans.ts';
import { selectionOf } from '../selection.ts';
import type { CommandGroup } from './command.ts';

function addTowerType(editor: Editor): void {
  chooseTool(editor, 'tower');
  const type = newTowerType(editor.state.level);
  editor.edit('Add tower type', (level) => ({ ...level, towerTypes: [...level.towerTypes, type] }), {
    selection: selectionOf('towerType', [type.id]),
  });
  editor.chrome.setState({ toName: type.id });
}

export const towerCommands: CommandGroup = {
  title: 'Test towers',
  menu: 'Waves',
  commands: [
    { id: 'addTowerType', label: 'Add tower type', icon: Plus, run: addTowerType },
    {
      id: 'towersOn',
      label: 'Preview with towers',
      icon: Crosshair,
      keys: ['Shift+T'],
      enabled: ({ state }) => hasDefence(state),
      checked: ({ state }) => isDefended(state),
      run: (editor) => editor.set({ towersOn: !editor.state.towersOn }),
    },
    {
      id: 'scoresOn',
      label: 'Damage and kills on the map',
      icon: Swords,
      enabled: ({ state }) => hasDefence(state),
      checked: ({ state }) => state.scoresOn,
      run: (editor) => editor.set({ scoresOn: !editor.state.scoresOn }),
    },
    {
      id: 'heatOn',
      label: 'Heat map while placing',
      icon: Flame,
      enabled: ({ state }) => state.level.towerTypes.length > 0,
      checked: ({ state }) => state.heatOn,
      run: (editor) => editor.set({ heatOn: !editor.state.heatOn }),
    },
  ],
};
