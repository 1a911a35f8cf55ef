import { changeCounts, changeIntervals, shiftDelays } from '../clipEdits.ts';
import type { Change } from '../Document.ts';
import type { Editor } from '../Editor.ts';
import type { Command, CommandGroup } from './command.ts';

const hasGroups = ({ state }: Editor): boolean => state.selection.kind === 'group';
const hasClips = (editor: Editor): boolean => hasGroups(editor) || editor.state.selection.kind === 'wave';

function clipCommand(
  id: string,
  label: string,
  keys: string[],
  step: string,
  change: (ids: readonly string[], kind: 'group' | 'wave') => Change,
  enabled = hasGroups,
): Command {
  return {
    id,
    label,
    keys,
    repeats: true,
    enabled,
    run(editor) {
      const { kind, ids } = editor.state.selection;
      editor.edit(step, change(ids, kind === 'wave' ? kind : 'group'), { mergeKey: `${step} ${kind} ${ids.join()}` });
    },
  };
}

function delayCommand(id: string, label: string, key: string, seconds: number): Command {
  return clipCommand(
    id,
    label,
    [key],
    'Change delay',
    (ids, kind) => (level) => shiftDelays(level, kind, ids, seconds),
    hasClips,
  );
}

/** Steps through waves and their groups in order. */
function selectClip(editor: Editor, step: 1 | -1, extend: boolean): void {
  const { level, selection } = editor.state;
  const clips = level.waves
    .flatMap((wave) => [
      { kind: 'wave' as const, id: wave.id },
      ...wave.groups.map(({ id }) => ({ kind: 'group' as const, id })),
    ])
    .filter(({ kind }) => !extend || kind === selection.kind);
  const next = clips[clips.findIndex(({ kind, id }) => kind === selection.kind && id === selection.ids.at(-1)) + step];
  if (next) editor.select(next.kind, extend ? [...selection.ids.filter((id) => id !== next.id), next.id] : [next.id]);
}

export const clipCommands: CommandGroup = {
  title: 'A selected wave or group',
  commands: [
    delayCommand('earlier', 'Delay by 0.1 s less or more', 'ArrowLeft', -0.1),
    delayCommand('later', 'Delay by 0.1 s less or more', 'ArrowRight', 0.1),
    delayCommand('muchEarlier', 'Delay by 1 s less or more', 'Shift+ArrowLeft', -1),
    delayCommand('muchLater', 'Delay by 1 s less or more', 'Shift+ArrowRight', 1),
    clipCommand('fewer', 'One enemy fewer', ['-'], 'Change count', (ids) => (level) => changeCounts(level, ids, -1)),
    clipCommand('more', 'One enemy more', ['+', '='], 'Change count', (ids) => (level) => changeCounts(level, ids, 1)),
    clipCommand(
      'denser',
      'Shorter interval',
      ['Alt+ArrowLeft'],
      'Change interval',
      (ids) => (level) => changeIntervals(level, ids, -0.05),
    ),
    clipCommand(
      'sparser',
      'Longer interval',
      ['Alt+ArrowRight'],
      'Change interval',
      (ids) => (level) => changeIntervals(level, ids, 0.05),
    ),
    ...(
      [
        ['Up', -1],
        ['Down', 1],
      ] as const
    ).flatMap(([arrow, step]): Command[] => [
      {
        id: `clip${arrow}`,
        label: 'Select the previous or next',
        keys: [`Arrow${arrow}`],
        repeats: true,
        enabled: hasClips,
        run: (editor) => selectClip(editor, step, false),
      },
      {
        id: `clipAlso${arrow}`,
        label: 'Select it too',
        keys: [`Shift+Arrow${arrow}`],
        repeats: true,
        enabled: hasClips,
        run: (editor) => selectClip(editor, step, true),
      },
    ]),
  ],
};
