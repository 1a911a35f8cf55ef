import type { ReactElement } from 'react';
import { useSelected } from './binding.ts';
import { NameField } from './NameField.tsx';
import { SelectionSection } from './SelectionSection.tsx';

export function MarkerInspector(): ReactElement {
  const { bind } = useSelected('marker');
  return (
    <SelectionSection title="Marker">
      <NameField {...bind('name', 'Name')} />
    </SelectionSection>
  );
}
