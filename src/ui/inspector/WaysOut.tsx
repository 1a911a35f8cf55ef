import { X } from 'lucide';
import type { ReactElement } from 'react';
import { patchItems } from '../../level/edits/items.ts';
import { changeLinks, linkId } from '../../level/kinds/link.ts';
import { waypointName } from '../../level/kinds/waypoint.ts';
import { networkOf } from '../../level/network.ts';
import type { Waypoint } from '../../level/schema.ts';
import { figure } from '../../level/wording.ts';
import { useLevel, useEditor } from '../editorContext.ts';
import { NumberField } from '../fields/NumberField.tsx';
import { Button } from '../primitives/Button.tsx';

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
