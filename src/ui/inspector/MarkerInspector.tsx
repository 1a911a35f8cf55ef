import { useState, type ReactElement } from 'react';
import { kindsOnOffer, markerLook } from '../../level/markerLooks.ts';
import { isSlot } from '../../level/markers.ts';
import { useSettledLevel } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import type { FieldProps } from '../fields/Field.tsx';
import { NewKindField } from '../fields/NewKindField.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { Note } from '../primitives/Section.tsx';
import { useSelected } from './binding.ts';
import { IdSection } from './IdSection.tsx';
import { NameField } from './NameField.tsx';
import { PropertiesSection } from './PropertiesSection.tsx';
import { SelectionSection } from './SelectionSection.tsx';

const MOST_OWN_KINDS = 200;
const ANOTHER = -1;

function KindField({ value, onChange, label }: FieldProps<string>): ReactElement {
  const kinds = kindsOnOffer(useSettledLevel(), value, MOST_OWN_KINDS);
  const [isTyping, setTyping] = useState(false);
  if (isTyping) return <NewKindField onKind={onChange} onDone={() => setTyping(false)} />;
  const options = kinds.map((kind, index) => ({ value: index, label: markerLook(kind).label }));
  return (
    <SelectField
      label={label}
      value={value === undefined ? undefined : kinds.indexOf(value)}
      options={[...options, { value: ANOTHER, label: 'Another kind…' }]}
      onChange={(index) => (index === ANOTHER ? setTyping(true) : onChange(kinds[index]!))}
    />
  );
}

export function MarkerInspector(): ReactElement {
  const { items, bind } = useSelected('marker');
  const areSlots = items.every(isSlot);
  return (
    <>
      <SelectionSection title={areSlots ? 'Slot' : 'Marker'}>
        <KindField {...bind('kind', 'Kind')} />
        <NameField {...bind('name', 'Name')} />
        <NumberField {...bind('x', 'X')} unit="cells" help="Of its middle." />
        <NumberField {...bind('y', 'Y')} unit="cells" help="Of its middle." />
        <NumberField {...bind('width', 'Width')} unit="cells" min={0} />
        <NumberField {...bind('height', 'Height')} unit="cells" min={0} />
        <Note>
          {areSlots
            ? 'A slot holds one tower, at its middle, and covers at least a cell.'
            : 'With no width and height a marker is a point. Your game gives its kind a meaning.'}
        </Note>
      </SelectionSection>
      {items.length === 1 && <IdSection kind="marker" id={items[0]!.id} />}
      <PropertiesSection kind="marker" items={items} />
    </>
  );
}
