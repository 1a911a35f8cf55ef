import type { ReactElement } from 'react';
import { cornersOfPath, setCorners } from '../../level/edits/curves.ts';
import { hasHandles } from '../../level/handles.ts';
import { counted } from '../../level/wording.ts';
import { useEditor } from '../editorContext.ts';
import { RadioField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Note } from '../primitives/Section.tsx';
import { sharedValue, useSelected } from './binding.ts';

const CORNERS = [
  { value: 'sharp', label: 'Sharp' },
  { value: 'rounded', label: 'Rounded' },
  { value: 'smooth', label: 'Smooth' },
] as const;

/** How the selected paths turn at their waypoints. */
export function CornerFields(): ReactElement {
  const editor = useEditor();
  const { items, ids, bind } = useSelected('path');
  const shared = sharedValue(items.map(cornersOfPath));
  const handled = items.flatMap(({ waypoints }) => waypoints.filter(hasHandles)).length;
  return (
    <>
      <RadioField
        label="Corners"
        stacked
        options={CORNERS}
        value={shared}
        onChange={(chosen) => editor.edit('Change corners', (level) => setCorners(level, ids, chosen))}
        help="Rounded keeps the legs straight. Smooth is one curve through all the waypoints."
      />
      {shared === 'rounded' && (
        <NumberField
          {...bind('cornerRadius', 'Radius')}
          unit="cells"
          min={0.01}
          step={0.25}
          help="Smaller where a leg is too short. A fork, merge, wait or teleport stays sharp."
        />
      )}
      {handled > 0 && (
        <>
          <Note>
            {counted(handled, 'waypoint has', 'waypoints have')} curve handles, which come first.
            {shared === 'rounded' && ' The corners beside them are not rounded.'}
          </Note>
          <CommandButton command="handles" look="plain" />
        </>
      )}
    </>
  );
}
