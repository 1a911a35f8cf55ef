import type { ReactElement } from 'react';
import { useSelected } from './binding.ts';
import { NameField } from './NameField.tsx';
import { SelectionSection } from './SelectionSection.tsx';

export function PlanInspector(): ReactElement {
  const { bind } = useSelected('plan');
  return (
    <SelectionSection title="Plan">
      <NameField {...bind('name', 'Name')} />
    </SelectionSection>
  );
}
