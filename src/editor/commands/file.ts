import { FilePlus2, FolderOpen, History, LayoutGrid, RefreshCw, Save, Sheet } from 'lucide';
import { EXAMPLES } from '../examples.ts';
import { opening, type CommandGroup } from './command.ts';

export const fileCommands: CommandGroup = {
  title: 'File',
  menu: 'File',
  commands: [
    {
      id: 'new',
      label: 'New level',
      words: 'create blank',
      icon: FilePlus2,
      keys: ['Alt+N'],
      run: (editor) => editor.host.newLevel(),
    },
    {
      id: 'open',
      label: 'Open or import…',
      words: 'load file json xml tiled tmx godot tscn unity svg ldtk',
      icon: FolderOpen,
      keys: ['Mod+O'],
      run: (editor) => editor.host.openFromPicker(),
    },
    { id: 'openFolder', label: 'Import from a folder…', run: ({ host }) => host.openFolder() },
    {
      id: 'importSheet',
      label: 'Import a spreadsheet…',
      words: 'csv excel xlsx',
      icon: Sheet,
      run: ({ host }) => host.pickSheets(),
    },
    {
      id: 'library',
      label: 'Your levels',
      words: 'library recent project campaign',
      labelNow: ({ state }) => state.level.project && 'Campaign',
      icon: LayoutGrid,
      keys: ['Alt+L'],
      run: opening({ kind: 'library' }),
    },
    {
      id: 'merge',
      label: 'Merge what levels have in common…',
      needs: 'Only in a project',
      hides: true,
      enabled: ({ state }) => state.level.project !== undefined,
      run: opening({ kind: 'merge' }),
    },
    {
      id: 'history',
      label: 'Earlier versions…',
      words: 'history restore snapshot backup',
      needs: 'In a project, your repository keeps them',
      icon: History,
      // A project's history is its repository's.
      enabled: ({ state }) => !state.level.project,
      run: opening({ kind: 'history' }),
    },
    {
      id: 'updateFromMap',
      label: 'Update from map…',
      words: 'tiled reimport reload refresh',
      icon: RefreshCw,
      run: opening({ kind: 'update', companions: [] }),
    },
    { id: 'save', label: 'Save to file', icon: Save, keys: ['Mod+S'], run: (editor) => editor.host.save() },
    {
      id: 'saveAs',
      label: 'Save to another file…',
      words: 'as',
      needs: 'This browser can only download. Use Save to file',
      keys: ['Mod+Shift+S'],
      enabled: ({ host }) => host.saveAs !== undefined,
      run: ({ host }) => host.saveAs?.(),
    },
  ],
};

export const exampleCommands: CommandGroup = {
  title: 'Examples',
  menu: 'Examples',
  commands: EXAMPLES.map(({ file, name }) => ({
    id: `example:${file}`,
    label: name,
    words: 'sample demo',
    run: (editor) => editor.host.openExample(file),
  })),
};
