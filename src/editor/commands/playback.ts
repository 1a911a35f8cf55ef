import { Play, RotateCcw, StepBack, StepForward } from 'lucide';
import type { Editor } from '../Editor.ts';
import { SPEEDS, seek, stepTicks } from '../playback.ts';
import type { CommandGroup } from './command.ts';

function changeSpeed(editor: Editor, steps: number): void {
  const { speed } = editor.state;
  editor.set({ speed: SPEEDS[SPEEDS.indexOf(speed) + steps] ?? speed });
}

export const playbackCommands: CommandGroup = {
  title: 'Playback',
  menu: 'Waves',
  commands: [
    {
      id: 'play',
      label: 'Play or pause',
      labelNow: ({ state }) => (state.playing ? 'Pause' : 'Play'),
      icon: Play,
      keys: ['Space'],
      run: (editor) => editor.set({ playing: !editor.state.playing }),
    },
    { id: 'restart', label: 'Restart', icon: RotateCcw, keys: ['Home'], run: (editor) => seek(editor, 0) },
    {
      id: 'stepBack',
      label: 'Back one tick',
      icon: StepBack,
      keys: [','],
      repeats: true,
      run: (editor) => stepTicks(editor, -1),
    },
    {
      id: 'step',
      label: 'Step one tick',
      icon: StepForward,
      keys: ['.'],
      repeats: true,
      run: (editor) => stepTicks(editor, 1),
    },
    { id: 'slower', label: 'Slower', keys: ['<'], run: (editor) => changeSpeed(editor, -1) },
    { id: 'faster', label: 'Faster', keys: ['>'], run: (editor) => changeSpeed(editor, 1) },
  ],
};
