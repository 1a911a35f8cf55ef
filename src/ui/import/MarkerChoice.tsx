import type { ReactElement } from 'react';
import { markerLook } from '../../level/markerLooks.ts';
import type { Findings } from '../../workers/importing.ts';
import { SwitchField } from '../fields/choices.tsx';
import { Note, Section } from '../primitives/Section.tsx';

const MOST_KINDS = 6;

interface Props {
  kinds: Findings['markerKinds'];
  value: boolean;
  onChange: (value: boolean) => void;
}

export function MarkerChoice({ kinds, value, onChange }: Props): ReactElement | null {
  if (kinds.length === 0) return null;
  const named = kinds.slice(0, MOST_KINDS).map(([kind, count]) => `${markerLook(kind).label} × ${count}`);
  return (
    <Section title="Other objects">
      <SwitchField label="As markers" value={value} onChange={onChange} />
      <Note>
        {named.join(', ')}
        {kinds.length > MOST_KINDS && ' and others'}
      </Note>
    </Section>
  );
}
