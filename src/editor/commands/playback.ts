import { ChevronsLeft, ChevronsRight, Gamepad2, Play, Repeat, RotateCcw, StepBack, StepForward } from 'lucide';
import type { Editor } from '../Editor.ts';
import { cancelPress } from '../input.ts';
import { SPEEDS, currentWave, seek, stepTicks, timeOf } from '../playback.ts';
import type { CommandGroup, Action } from './command.ts';
import { scheduleOf } from '../schedule.ts';
import { selectedWave } from '../../level/kinds/wave.ts';

function changeSpeed(editor: Editor, steps: number): void {
  const { speed } = editor.state;
  editor.set({ speed: SPEEDS[SPEEDS.indexOf(speed) + steps] ?? speed });
}

/** Going back from just after a start skips it, or it could not be passed during play. */
function jumpToWave(editor: Editor, step: 1 | -1): void {
  const starts = scheduleOf(editor).waves.filter(({ start }) => Number.isFinite(start));
  const now = timeOf(editor);
  const span =
    step > 0
      ? starts.find(({ start }) => start > now + 1e-6)
      : (starts.findLast(({ start }) => start < now - 0.5) ?? starts[0]);
  if (!span) return;
  if (editor.state.loopedWave !== null) editor.set({ loopedWave: span.wave.id });
  seek(editor, span.start);
}

const isLooping = ({ state }: Editor): boolean => state.level.waves.some(({ id }) => id === state.loopedWave);
const hasWaves = ({ state }: Editor): boolean => state.level.waves.length > 0;

function toggleLoop(editor: Editor): void {
  const wave = selectedWave(editor.state) ?? currentWave(editor)!.wave;
  editor.set({ loopedWave: isLooping(editor) ? null : wave.id });
}

function startPlaytest(editor: Editor): void {
  cancelPress(editor);
  editor.chrome.setState({ playtesting: true });
}

const stepping = (ticks: 1 | -1): Action => ({ repeats: true, run: (editor) => stepTicks(editor, ticks) });
const jumping = (step: 1 | -1): Action => ({ enabled: hasWaves, run: (editor) => jumpToWave(editor, step) });

export const playbackCommands: CommandGroup = {
  title: 'Playback',
  needs: 'Add a wave first',
  menu: 'Waves',
  commands: [
    {
      id: 'playtest',
      label: 'Playtest',
      words: 'game try test',
      icon: Gamepad2,
      keys: ['Mod+Enter'],
      run: startPlaytest,
    },
    {
      id: 'play',
      label: 'Play or pause',
      labelNow: ({ state }) => (state.playing ? 'Pause' : 'Play'),
      icon: Play,
      keys: ['Space'],
      run: (editor) => editor.set({ playing: !editor.state.playing }),
    },
    {
      id: 'restart',
      label: 'Restart',
      submenu: 'Playback',
      icon: RotateCcw,
      keys: ['Home'],
      run: (editor) => seek(editor, 0),
    },
    { id: 'stepBack', label: 'Back one tick', submenu: 'Playback', icon: StepBack, keys: [','], ...stepping(-1) },
    { id: 'step', label: 'Step one tick', submenu: 'Playback', icon: StepForward, keys: ['.'], ...stepping(1) },
    {
      id: 'previousWave',
      label: 'Previous wave',
      submenu: 'Playback',
      icon: ChevronsLeft,
      keys: ['PageUp'],
      ...jumping(-1),
    },
    { id: 'nextWave', label: 'Next wave', submenu: 'Playback', icon: ChevronsRight, keys: ['PageDown'], ...jumping(1) },
    {
      id: 'loopWave',
      label: 'Loop this wave',
      submenu: 'Playback',
      icon: Repeat,
      keys: ['O'],
      enabled: hasWaves,
      checked: isLooping,
      run: toggleLoop,
    },
    {
      id: 'selectCurrentWave',
      label: 'Select the current wave',
      submenu: 'Playback',
      keys: ['Shift+W'],
      enabled: hasWaves,
      run: (editor) => editor.select('wave', [currentWave(editor)!.wave.id]),
    },
    {
      id: 'slower',
      label: 'Slower',
      words: 'speed',
      submenu: 'Playback',
      keys: ['<'],
      run: (editor) => changeSpeed(editor, -1),
    },
    {
      id: 'faster',
      label: 'Faster',
      words: 'speed',
      submenu: 'Playback',
      keys: ['>'],
      run: (editor) => changeSpeed(editor, 1),
    },
  ],
};
