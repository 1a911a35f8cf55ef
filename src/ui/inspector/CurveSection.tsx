import type { ReactElement } from 'react';
import { sidesOf } from '../../editor/tools/curveHandles.ts';
import { setHandles } from '../../level/edits/curves.ts';
import { hasHandles, type Side } from '../../level/handles.ts';
import { networkOf } from '../../level/network.ts';
import type { Waypoint } from '../../level/schema.ts';
import { useEditor, useLevel } from '../editorContext.ts';
import { NumberField } from '../fields/NumberField.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Folded, Note } from '../primitives/Section.tsx';

const LABELS = { in: 'Handle in', out: 'Handle out' };

function HandleFields({ waypoint, side }: { waypoint: Waypoint; side: Side }): ReactElement {
  const editor = useEditor();
  const handle = waypoint[side] ?? { x: 0, y: 0 };
  return (
    <div className="field stacked">
      <span className="label" aria-hidden>
        {LABELS[side]}
      </span>
      <div className="field-pair">
        {(['x', 'y'] as const).map((axis) => (
          <NumberField
            key={axis}
            bare
            label={`${LABELS[side]} ${axis.toUpperCase()}`}
            unit={axis}
            step={0.25}
            value={handle[axis]}
            onChange={(value) =>
              editor.edit('Move curve handle', (level) =>
                setHandles(level, [waypoint.id], { [side]: { ...handle, [axis]: value } }),
              )
            }
          />
        ))}
      </div>
    </div>
  );
}

/** The Bézier handles of the selected waypoints. */
export function CurveSection({ waypoints }: { waypoints: Waypoint[] }): ReactElement {
  const level = useLevel();
  const isCurved = waypoints.some(hasHandles);
  const only = isCurved && waypoints.length === 1 ? waypoints[0] : undefined;
  return (
    <Folded title="Curve" open={isCurved}>
      {only &&
        sidesOf(level, networkOf(level).nodeById.get(only.id)!).map((side) => (
          <HandleFields key={side} waypoint={only} side={side} />
        ))}
      <Note>
        {only
          ? 'In cells from the waypoint. You can also drag them on the map.'
          : 'Handles bend the legs on both sides, as in a drawing program.'}
      </Note>
      <CommandButton command="handles" look="plain" />
    </Folded>
  );
}
