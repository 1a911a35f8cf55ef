import { Merge } from 'lucide';
import { useState, type ReactElement } from 'react';
import { editAndTell } from '../../editor/commands/selection.ts';
import { seek } from '../../editor/playback.ts';
import { arriveTogether, meetingPoints } from '../../level/edits/arriveTogether.ts';
import { networkOf } from '../../level/network.ts';
import { clockText, nameOf } from '../../level/wording.ts';
import { useEditor, useLevel } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import { Button } from '../primitives/Button.tsx';
import { Note, Section } from '../primitives/Section.tsx';

export function ArriveTogether({ ids }: { ids: string[] }): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const [picked, setPicked] = useState<string>();
  const { nodeById } = networkOf(level);
  const options = meetingPoints(level, ids).map((id) => {
    const { path, order } = nodeById.get(id)!;
    return { value: id, label: `${nameOf(level.paths[path]!)} · ${order + 1}` };
  });
  const chosen =
    options.find(({ value }) => value === picked) ?? options.find(({ value }) => nodeById.get(value)!.waysIn > 0);

  const apply = async (): Promise<void> => {
    const { waves } = await editor.figures.outcomeOf(editor.state, 'Working out the delays');
    if (editor.state.level !== level) return editor.notify('The delays were not set, because the level changed.');
    const starts = waves.map(({ start }) => start);
    const result = arriveTogether(level, ids, chosen!.value, starts);
    if ('refusal' in result) return editor.notify(result.refusal);
    editAndTell(
      editor,
      'Arrive together',
      result.level,
      `They reach ${chosen!.label} together at ${clockText(result.time, 2)}.`,
    );
    editor.set({ playing: false });
    seek(editor, result.time);
  };

  return (
    <Section title="Arrive together">
      {chosen ? (
        <>
          <SelectField label="At waypoint" value={chosen.value} onChange={setPicked} options={options} />
          <Button icon={Merge} label="Set their delays" onClick={() => editor.host.attempt(apply())} />
        </>
      ) : (
        <Note>These groups have no waypoint in common.</Note>
      )}
    </Section>
  );
}
