import { ChartGantt, ChevronsLeftRight, ChevronsRightLeft, MoveHorizontal, Table2 } from 'lucide';
import { fitTimeline, zoomTimeline } from '../timeScale.ts';
import type { CommandGroup } from './command.ts';

export const timelineCommands: CommandGroup = {
  title: 'Timeline',
  menu: 'View',
  commands: [
    {
      id: 'showTimeline',
      label: 'Timeline',
      icon: ChartGantt,
      keys: ['Alt+1'],
      checked: ({ chrome }) => chrome.getState().dock === 'timeline',
      run: (editor) => editor.chrome.setState({ dock: 'timeline' }),
    },
    {
      id: 'showTable',
      label: 'Wave table',
      icon: Table2,
      keys: ['Alt+2'],
      checked: ({ chrome }) => chrome.getState().dock === 'table',
      run: (editor) => editor.chrome.setState({ dock: 'table' }),
    },
    {
      id: 'timeIn',
      label: 'Stretch the timeline',
      icon: ChevronsLeftRight,
      keys: ['Z'],
      repeats: true,
      run: (editor) => zoomTimeline(editor, 1.5),
    },
    {
      id: 'timeOut',
      label: 'Shrink the timeline',
      icon: ChevronsRightLeft,
      keys: ['Shift+Z'],
      repeats: true,
      run: (editor) => zoomTimeline(editor, 1 / 1.5),
    },
    { id: 'timeFit', label: 'Show every wave', icon: MoveHorizontal, keys: ['0'], run: fitTimeline },
  ],
};
