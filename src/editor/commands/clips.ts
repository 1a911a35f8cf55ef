import type { Level } from '../../level/schema.ts';
import { changeCounts, changeIntervals, shiftDelays } from '../clipEdits.ts';
import type { Editor } from '../Editor.ts';
import type { Command, CommandGroup } from './command.ts';

const hasGroups = ({ state }: Editor): boolean => state.selection.kind === 'group';
const hasClips = (editor: Editor): boolean => hasGroups(editor) || editor.state.selection.kind === 'wave';

type ClipCommand = (id: string, label: string, keys: string[], by: number) => Command;
type ClipEdit = (level: Level, ids: readonly string[], by: number, kind: 'group' | 'wave') => Level;

/** Makes the commands that change one figure of the selected clips, each by its own amount. */
function changing(step: string, change: ClipEdit, enabled: Command['enabled']): ClipCommand {
  return (id, label, keys, by) => ({
    id,
    label,
    keys,
    repeats: true,
    enabled,
    run(editor) {
      const { kind, ids } = editor.state.selection;
      const mergeKey = `${step} ${kind} ${ids.join()}`;
      editor.edit(step, (level) => change(level, ids, by, kind === 'wave' ? kind : 'group'), { mergeKey });
    },
  });
}

const delay = changing('Change delay', (level, ids, by, kind) => shiftDelays(level, kind, ids, by), hasClips);
const count = changing('Change count', changeCounts, hasGroups);
const interval = changing('Change interval', changeIntervals, hasGroups);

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

function selecting(arrow: string, step: 1 | -1): Command[] {
  return [false, true].map((extend) => ({
    id: `${extend ? 'clipAlso' : 'clip'}${arrow}`,
    label: extend ? 'Select it too' : 'Select the previous or next',
    keys: [`${extend ? 'Shift+' : ''}Arrow${arrow}`],
    repeats: true,
    enabled: hasClips,
    run: (editor) => selectClip(editor, step, extend),
  }));
}

export const clipCommands: CommandGroup = {
  title: 'A selected wave or group',
  commands: [
    delay('earlier', 'Delay by 0.1 s less or more', ['ArrowLeft'], -0.1),
    delay('later', 'Delay by 0.1 s less or more', ['ArrowRight'], 0.1),
    delay('muchEarlier', 'Delay by 1 s less or more', ['Shift+ArrowLeft'], -1),
    delay('muchLater', 'Delay by 1 s less or more', ['Shift+ArrowRight'], 1),
    count('fewer', 'One enemy fewer', ['-'], -1),
    count('more', 'One enemy more', ['+', '='], 1),
    interval('denser', 'Shorter interval', ['Alt+ArrowLeft'], -0.05),
    interval('sparser', 'Longer interval', ['Alt+ArrowRight'], 0.05),
    ...selecting('Up', -1),
    ...selecting('Down', 1),
  ],
};
