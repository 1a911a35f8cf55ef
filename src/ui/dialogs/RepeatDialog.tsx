import { useEffect, useState, type ReactElement } from 'react';
import { selectionOf } from '../../editor/selection.ts';
import { repeatWave } from '../../level/edits/repeatWave.ts';
import { findItem } from '../../level/items.ts';
import type { Group } from '../../level/schema.ts';
import { counted, figure, groupName, waveName } from '../../level/wording.ts';
import { useEditor, useLevel } from '../editorContext.ts';
import { NumberField } from '../fields/NumberField.tsx';
import { Button } from '../primitives/Button.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { Note } from '../primitives/Section.tsx';

const GROWTH = { unit: '% a wave', min: -90, max: 300, step: 5, eager: true };

export function RepeatDialog({ waveId }: { waveId: string }): ReactElement | null {
  const editor = useEditor();
  const before = useLevel();
  const [growth, setGrowth] = useState({ times: 4, count: 10, health: 10, speed: 0 });
  const bind = (key: keyof typeof growth): { value: number; onChange: (value: number) => void } => ({
    value: growth[key],
    onChange: (value) => setGrowth({ ...growth, [key]: value }),
  });
  const original = findItem(before, 'wave', waveId);
  // Another tab may delete it.
  useEffect(() => (original ? undefined : editor.showDialog(null)), [editor, original]);
  if (!original) return null;
  const { level, ids } = repeatWave(before, waveId, growth);
  const last = findItem(level, 'wave', ids.at(-1))?.groups ?? [];
  const describe = (group: Group): string =>
    `${groupName(level, group)} at ×${figure(group.healthFactor)} health and ×${figure(group.speedFactor)} speed`;
  const apply = (): void => {
    editor.showDialog(null);
    editor.edit('Repeat wave', () => level, { selection: selectionOf('wave', ids.slice(-1)) });
  };
  return (
    <Modal
      title="Repeat with growth"
      description={`Adds waves after ${waveName(before, original)}, each growing on the one before.`}
      onSubmit={apply}
      footer={
        <Button look="primary" label={`Add ${counted(ids.length, 'wave')}`} disabled={ids.length === 0} type="submit" />
      }
    >
      <NumberField label="New waves" {...bind('times')} whole min={1} max={200} eager />
      <NumberField label="Count" {...bind('count')} {...GROWTH} />
      <NumberField label="Health" {...bind('health')} {...GROWTH} />
      <NumberField label="Speed" {...bind('speed')} {...GROWTH} step={1} />
      {ids.length < growth.times && <Note>More would pass the limit of 1,000,000 enemies.</Note>}
      {original.name !== '' && ids.length > 0 && (
        <Note>
          Named {[...new Set([ids[0], ids.at(-1)])].map((id) => findItem(level, 'wave', id)!.name).join(' to ')}.
        </Note>
      )}
      {last.length > 0 && <Note>The last will send {last.map(describe).join('; ')}.</Note>}
    </Modal>
  );
}
