import { BookOpen, GraduationCap, Keyboard, Search } from 'lucide';
import { opening, type CommandGroup } from './command.ts';

export const helpCommands: CommandGroup = {
  title: 'Help',
  menu: 'Help',
  commands: [
    { id: 'tutorial', label: 'Tutorial', icon: GraduationCap, run: ({ host }) => host.openManual('tutorial') },
    { id: 'manual', label: 'Manual', icon: BookOpen, run: ({ host }) => host.openManual('index') },
    { id: 'palette', label: 'Find a command…', icon: Search, keys: ['Mod+K'], run: opening({ kind: 'palette' }) },
    {
      id: 'shortcuts',
      label: 'Keyboard shortcuts',
      words: 'help keys hotkeys',
      icon: Keyboard,
      keys: ['?'],
      run: opening({ kind: 'shortcuts' }),
    },
  ],
};
