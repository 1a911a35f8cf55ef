import { Download, Share2 } from 'lucide';
import type { ExportChoice } from '../chrome.ts';
import { opening, type Command, type CommandGroup } from './command.ts';

/** Opens the export dialog at one format, where its warnings are seen before the download. */
function exportAs(name: string, choice: ExportChoice, words?: string): Command {
  return {
    id: `export:${choice.syntax ?? choice.family}`,
    label: `Export as ${name}…`,
    icon: Download,
    words,
    submenu: 'Export as',
    run: ({ chrome }) => chrome.setState({ exportChoice: choice, dialog: { kind: 'export' } }),
  };
}

export const exportCommands: CommandGroup = {
  title: 'Export and share',
  menu: 'File',
  commands: [
    { id: 'share', label: 'Share', icon: Share2, words: 'link url html publish', run: opening({ kind: 'share' }) },
    {
      id: 'export',
      label: 'Export',
      icon: Download,
      keys: ['Mod+E'],
      words: 'download engine starter kit unity phaser monogame love löve lua pygame python',
      run: opening({ kind: 'export' }),
    },
    exportAs('JSON', { family: 'Level', syntax: 'JSON' }),
    exportAs('XML', { family: 'Level', syntax: 'XML' }),
    exportAs('routes', { family: 'Routes' }, 'points coordinates'),
    exportAs('code', { family: 'Code' }, 'c# csharp xna javascript'),
    exportAs('a Godot scene', { family: 'Godot scene' }, 'tscn'),
    exportAs('a Tiled map', { family: 'Tiled' }, 'tmx tmj'),
    exportAs('CSV', { family: 'Spreadsheet' }, 'spreadsheet excel'),
    exportAs('SVG', { family: 'SVG' }, 'vector'),
    exportAs('a picture', { family: 'Picture' }, 'png image screenshot'),
  ],
};
