import { PanelsTopLeft } from 'lucide';
import { PANELS, isMapAlone, isPanelShown, toggleMapAlone, togglePanel } from '../panels.ts';
import type { Command, CommandGroup } from './command.ts';

export const panelCommands: CommandGroup = {
  title: 'Panels',
  menu: 'View',
  commands: [
    {
      id: 'mapAlone',
      label: 'Show the map alone',
      icon: PanelsTopLeft,
      keys: ['Q'],
      checked: isMapAlone,
      run: toggleMapAlone,
    },
    ...PANELS.map((name): Command => ({
      id: `panel:${name}`,
      label: `Fold or unfold the ${name}`,
      labelNow: (editor) => `${isPanelShown(editor, name) ? 'Fold' : 'Unfold'} the ${name}`,
      submenu: 'Panels',
      run: (editor) => togglePanel(editor, name),
    })),
  ],
};
