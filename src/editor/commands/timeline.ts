import {
  ChartArea,
  ChartGantt,
  ChevronsLeftRight,
  ChevronsRightLeft,
  ListOrdered,
  MoveHorizontal,
  Table2,
} from 'lucide';
import type { Chrome } from '../chrome.ts';
import { shownPlan } from '../plans.ts';
import { scheduleOf } from '../schedule.ts';
import { fitTimeline, zoomTimeline } from '../timeScale.ts';
import type { CommandGroup, Action } from './command.ts';
import { showInDock } from '../panels.ts';

function docking(dock: Chrome['dock']): Action {
  return { checked: ({ chrome }) => chrome.getState().dock === dock, run: (editor) => showInDock(editor, dock) };
}

function pinning(part: 'pinsChart' | 'pinsSteps'): Action {
  return {
    checked: ({ chrome }) => chrome.getState()[part],
    run(editor) {
      editor.chrome.setState((now) => ({ [part]: !now[part] }));
      showInDock(editor, 'timeline');
    },
  };
}

const stretching = (factor: number): Action => ({ repeats: true, run: (editor) => zoomTimeline(editor, factor) });

export const timelineCommands: CommandGroup = {
  title: 'Timeline',
  menu: 'View',
  submenu: true,
  commands: [
    { id: 'showTimeline', label: 'Timeline', icon: ChartGantt, keys: ['Alt+1'], ...docking('timeline') },
    { id: 'showTable', label: 'Wave table', icon: Table2, keys: ['Alt+2'], ...docking('table') },
    { id: 'timeIn', label: 'Stretch the timeline', icon: ChevronsLeftRight, keys: ['Z'], ...stretching(1.5) },
    { id: 'timeOut', label: 'Shrink the timeline', icon: ChevronsRightLeft, keys: ['Shift+Z'], ...stretching(1 / 1.5) },
    { id: 'timeFit', label: 'Show every wave', icon: MoveHorizontal, keys: ['0'], run: fitTimeline },
    {
      id: 'pinChart',
      label: 'Always show the chart',
      icon: ChartArea,
      needs: 'Send a wave down a path first',
      enabled: (editor) => scheduleOf(editor).seconds > 0,
      ...pinning('pinsChart'),
    },
    {
      id: 'pinSteps',
      label: 'Always show the plan’s steps',
      icon: ListOrdered,
      enabled: ({ state }) => shownPlan(state) !== undefined,
      needs: 'Add a plan first',
      hides: true,
      ...pinning('pinsSteps'),
    },
  ],
};
