import { Link2, X } from 'lucide';
import { useState, type ReactElement } from 'react';
import { patchItems } from '../../level/edits/items.ts';
import { addLink, leadsStraightTo } from '../../level/edits/links.ts';
import { findItem } from '../../level/items.ts';
import { changeLinks, linkKind, linkId } from '../../level/kinds/link.ts';
import { withIds } from '../../level/kinds/lists.ts';
import { waypointName } from '../../level/kinds/waypoint.ts';
import { networkOf } from '../../level/network.ts';
import type { Waypoint } from '../../level/schema.ts';
import { figure } from '../../level/wording.ts';
import { useEditorState, useLevel, useEditor } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { Button } from '../primitives/Button.tsx';
import { Note } from '../primitives/Section.tsx';
import { useBinding } from './binding.ts';
import { optionsOf } from './options.ts';
import { SelectionSection } from './SelectionSection.tsx';
import { Form } from '../fields/Form.tsx';

export function LinkInspector(): ReactElement {
  const level = useLevel();
  const { ids } = useEditorState((state) => state.selection);
  const found = withIds(linkKind.all(level), ids);
  const bind = useBinding(
    found.map(({ link }) => link),
    'link',
    (now, patch) => changeLinks(now, ids, (link) => ({ ...link, ...patch })),
  );
  return (
    <SelectionSection title="Link">
      {found.map(({ id, from, link }) => (
        <Note key={id}>
          From {waypointName(level, from.id)} to {waypointName(level, link.to)}
        </Note>
      ))}
      <NumberField {...bind('weight', 'Weight')} min={0} help="Against the weights of the other ways out." />
    </SelectionSection>
  );
}

interface WayProps {
  to: string;
  share: number | undefined;
  weight: number;
  onWeight: (weight: number) => void;
  onRemove?: () => void;
}

function Way({ to, share, weight, onWeight, onRemove }: WayProps): ReactElement {
  return (
    <div className="way">
      <span className="clip-text" title={to}>
        {to}
      </span>
      <NumberField bare label={`Weight to ${to}`} value={weight} onChange={onWeight} min={0} help="Weight" />
      <span className="muted figures">{share === undefined ? '–' : `${figure(share * 100, 0)}%`}</span>
      {onRemove && <Button look="icon" icon={X} label={`Remove the link to ${to}`} onClick={onRemove} />}
    </div>
  );
}

/** A waypoint's ways out, each with its weight and the share that gives it. */
export function WaysOut({ waypoint }: { waypoint: Waypoint }): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const { out } = networkOf(level).nodeById.get(waypoint.id)!;
  const next = out.find((leg) => leg.link < 0);
  return (
    <>
      {next && (
        <Way
          to={waypointName(level, next.to.id)}
          share={next.share}
          weight={waypoint.weight}
          onWeight={(weight) =>
            editor.edit('Change weight', (now) => patchItems(now, 'waypoint', [waypoint.id], { weight }))
          }
        />
      )}
      {waypoint.links.map(({ to, weight }, i) => (
        <Way
          key={i}
          to={waypointName(level, to)}
          share={out.find((leg) => leg.link === i)?.share}
          weight={weight}
          onWeight={(typed) =>
            editor.edit('Change weight', (now) =>
              changeLinks(now, [linkId(waypoint.id, to)], (link) => ({ ...link, weight: typed })),
            )
          }
          onRemove={() => editor.edit('Delete link', (now) => changeLinks(now, [linkId(waypoint.id, to)], () => []))}
        />
      ))}
    </>
  );
}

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
      {' '}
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
