import { Merge } from 'lucide';
import { useState, type ReactElement } from 'react';
import { setDelaysToMeet } from '../../editor/commands/arriveTogether.ts';
import { meetingPoints } from '../../level/edits/arriveTogether.ts';
import { networkOf } from '../../level/network.ts';
import { nameOf } from '../../level/wording.ts';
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

  return (
    <Section title="Arrive together">
      {chosen ? (
        <>
          <SelectField label="At waypoint" value={chosen.value} onChange={setPicked} options={options} />
          <Button
            icon={Merge}
            label="Set their delays"
            onClick={() => editor.host.attempt(setDelaysToMeet(editor, ids, chosen.value))}
          />
        </>
      ) : (
        <Note>These groups have no waypoint in common.</Note>
      )}
    </Section>
  );
}
