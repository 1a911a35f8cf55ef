import { Link2 } from 'lucide';
import { useState, type ReactElement } from 'react';
import { addLink, leadsStraightTo } from '../../level/edits/links.ts';
import { findItem } from '../../level/items.ts';
import { useLevel, useEditor } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { Button } from '../primitives/Button.tsx';
import { optionsOf } from './options.ts';
import { Form } from '../fields/Form.tsx';

/** Links without the mouse. */
export function LinkForm({ from }: { from: string }): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const [pathId, setPathId] = useState(level.paths[0]!.id);
  const [number, setNumber] = useState(1);
  const waypoints = findItem(level, 'path', pathId)?.waypoints ?? [];
  const to = waypoints[number - 1]?.id;
  const possible = to !== undefined && to !== from && !leadsStraightTo(level, from, to);
  return (
    <Form onSubmit={() => possible && editor.edit('Add link', (now) => addLink(now, from, to))}>
      <SelectField label="To path" value={pathId} onChange={setPathId} options={optionsOf(level.paths)} />
      <NumberField
        label="Its waypoint"
        value={number}
        onChange={setNumber}
        whole
        eager
        min={1}
        max={waypoints.length}
        unit={`of ${waypoints.length}`}
      />
      <Button icon={Link2} label="Add link" disabled={!possible} type="submit" />
    </Form>
  );
}
