import type { ReactElement } from 'react';
import { NumberField } from '../fields/NumberField.tsx';
import { useSelected } from './binding.ts';
import { SelectionSection } from './SelectionSection.tsx';

export function WaypointInspector(): ReactElement {
  const { bind } = useSelected('waypoint');
  return (
    <SelectionSection title="Waypoint">
      <NumberField {...bind('x', 'X')} unit="cells" />
      <NumberField {...bind('y', 'Y')} unit="cells" />
    </SelectionSection>
  );
}
