import { useEffect, useState, type ReactElement } from 'react';
import { selectionOf } from '../../editor/selection.ts';
import { sendDownPaths } from '../../level/edits/severalSpawns.ts';
import { spawnsFor, straightFlights } from '../../level/flights.ts';
import { findItems } from '../../level/items.ts';
import { enemiesIn } from '../../level/limits.ts';
import { pathColor } from '../../level/looks.ts';
import { counted, groupName, nameOf } from '../../level/wording.ts';
import { useEditor, useLevel } from '../editorContext.ts';
import { RadioField } from '../fields/choices.tsx';
import { Button } from '../primitives/Button.tsx';
import { Checkbox } from '../primitives/Checkbox.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { Note } from '../primitives/Section.tsx';
import './spawns.css';

const COUNTS = [
  { value: 'each', label: 'All from each spawn' },
  { value: 'shared', label: 'Shared between them' },
] as const;

export function SpawnsDialog({ groupIds }: { groupIds: readonly string[] }): ReactElement | null {
  const editor = useEditor();
  const before = useLevel();
  const groups = findItems(before, 'group', groupIds);
  const spawns = spawnsFor(before, groups).map(({ path: index }) => ({ index, path: before.paths[index]! }));
  const isOwn = (id: string): boolean => groups.every(({ path }) => path === id);
  const [count, setCount] = useState<'each' | 'shared'>('each');
  // Groups on a flight are offered the other flights first, and any others the roads.
  const [ticked, setTicked] = useState(() => {
    const flights = straightFlights(before);
    const isFlying = groups.every((group) =>
      spawns.some(({ index, path }) => path.id === group.path && flights.has(index)),
    );
    return new Set(spawns.filter(({ index }) => flights.has(index) === isFlying).map(({ path }) => path.id));
  });
  const isGone = groups.length === 0;
  // Another tab may delete them.
  useEffect(() => (isGone ? editor.showDialog(null) : undefined), [editor, isGone]);
  if (isGone) return null;

  const pathIds = spawns.map(({ path }) => path.id).filter((id) => ticked.has(id));
  const { level, ids } = sendDownPaths(before, groupIds, pathIds, count === 'shared');
  const added = ids.length - groups.length;
  const toggle = (id: string): void =>
    setTicked(new Set(ticked.has(id) ? pathIds.filter((other) => other !== id) : [...pathIds, id]));
  const apply = (): void => {
    editor.showDialog(null);
    editor.edit('Send down several spawns', () => level, { selection: selectionOf('group', ids) });
  };
  const subject = groups.length === 1 ? groupName(before, groups[0]!) : `${groups.length} groups`;
  return (
    <Modal
      title="Send down several spawns"
      description={`Copies ${subject} to the spawns that you tick.`}
      onSubmit={apply}
      footer={<Button look="primary" label={`Add ${counted(added, 'group')}`} disabled={added === 0} type="submit" />}
    >
      <div className="spawns" role="group" aria-label="Spawns">
        {spawns.map(({ index, path }) => (
          <Checkbox
            key={path.id}
            checked={isOwn(path.id) || ticked.has(path.id)}
            disabled={isOwn(path.id)}
            onChange={() => toggle(path.id)}
          >
            <span className="swatch" style={{ background: pathColor(before, index) }} />
            <span className="clip-text">{nameOf(path)}</span>
            {isOwn(path.id) && <span className="note">its path now</span>}
          </Checkbox>
        ))}
      </div>
      {groups.some(({ endless }) => !endless) && (
        <>
          <RadioField label="Count" options={COUNTS} value={count} onChange={setCount} />
          <Note>{counted(enemiesIn(findItems(level, 'group', ids)), 'enemy', 'enemies')} in all.</Note>
        </>
      )}
    </Modal>
  );
}
