import { Sheet } from 'lucide';
import type { Chrome } from '../chrome.ts';
import type { Command, CommandGroup } from './command.ts';
import { showInDock } from '../panels.ts';

function showing(sheet: NonNullable<Chrome['sheet']>, label: string, keys: string): Command {
  return {
    id: `sheet:${sheet}`,
    label,
    icon: Sheet,
    words: 'table spreadsheet',
    keys: [keys],
    checked: ({ chrome }) => chrome.getState().dock === 'sheet' && chrome.getState().sheet === sheet,
    run(editor) {
      editor.chrome.setState({ sheet });
      showInDock(editor, 'sheet');
    },
  };
}

export const sheetCommands: CommandGroup = {
  title: 'Edit as a sheet',
  menu: 'Waves',
  submenu: true,
  commands: [
    showing('waves', 'Sheet of waves', 'Alt+4'),
    showing('enemies', 'Sheet of enemies', 'Alt+5'),
    showing('towerTypes', 'Sheet of tower types', 'Alt+6'),
  ],
};
