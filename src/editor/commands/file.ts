import { Download, FilePlus2, FolderOpen, History, LayoutGrid, RefreshCw, Save, Share2, Sheet } from 'lucide';
import { EXAMPLES } from '../examples.ts';
import { opening, type CommandGroup } from './command.ts';

export const fileCommands: CommandGroup = {
  title: 'File',
  menu: 'File',
  commands: [
    { id: 'new', label: 'New level', icon: FilePlus2, keys: ['Alt+N'], run: (editor) => editor.host.newLevel() },
    {
      id: 'open',
      label: 'Open or import…',
      icon: FolderOpen,
      keys: ['Mod+O'],
      run: (editor) => editor.host.openFromPicker(),
    },
    { id: 'openFolder', label: 'Import from a folder…', run: ({ host }) => host.openFolder() },
    { id: 'importSheet', label: 'Import a spreadsheet…', icon: Sheet, run: ({ host }) => host.pickSheets() },
    {
      id: 'library',
      label: 'Your levels',
      labelNow: ({ state }) => state.level.project && 'Campaign',
      icon: LayoutGrid,
      keys: ['Alt+L'],
      run: opening({ kind: 'library' }),
    },
    {
      id: 'merge',
      label: 'Merge what levels have in common…',
      hides: true,
      enabled: ({ state }) => state.level.project !== undefined,
      run: opening({ kind: 'merge' }),
    },
    {
      id: 'history',
      label: 'Earlier versions…',
      icon: History,
      // A project's history is its repository's.
      enabled: ({ state }) => !state.level.project,
      run: opening({ kind: 'history' }),
    },
    {
      id: 'updateFromMap',
      label: 'Update from map…',
      icon: RefreshCw,
      run: opening({ kind: 'update', companions: [] }),
    },
    { id: 'save', label: 'Save to file', icon: Save, keys: ['Mod+S'], run: (editor) => editor.host.save() },
    {
      id: 'saveAs',
      label: 'Save to another file…',
      keys: ['Mod+Shift+S'],
      enabled: ({ host }) => host.saveAs !== undefined,
      run: ({ host }) => host.saveAs?.(),
    },
    { id: 'share', label: 'Share', icon: Share2, run: opening({ kind: 'share' }) },
    { id: 'export', label: 'Export', icon: Download, keys: ['Mod+E'], run: opening({ kind: 'export' }) },
  ],
};

export const exampleCommands: CommandGroup = {
  title: 'Examples',
  menu: 'Examples',
  commands: EXAMPLES.map(({ file, name }) => ({
    id: `example:${file}`,
    label: name,
    run: (editor) => editor.host.openExample(file),
  })),
};
