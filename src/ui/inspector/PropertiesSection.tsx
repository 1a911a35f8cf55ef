import { Plus, X } from 'lucide';
import { useState, type ReactElement } from 'react';
import type { KindWith } from '../../level/kinds/index.ts';
import { convertedTo, mapProperties, typeOfValue, type Entry } from '../../level/edits/properties.ts';
import type { Properties, PropertyValue } from '../../level/schema.ts';
import { freeName } from '../../level/wording.ts';
import { useEditor } from '../editorContext.ts';
import { SelectField, SwitchField } from '../fields/choices.tsx';
import { FieldError } from '../fields/Field.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { TextField } from '../fields/TextField.tsx';
import { Button } from '../primitives/Button.tsx';
import { Folded, Note } from '../primitives/Section.tsx';

const TYPES = [
  { value: 'string', label: 'Text' },
  { value: 'number', label: 'Number' },
  { value: 'boolean', label: 'Yes/no' },
] as const;

type Change = (label: string, change: (entries: Entry[]) => Entry[], mergeKey?: string) => void;

interface RowProps {
  name: string;
  /** One for each selected item; undefined where it lacks the property. */
  values: (PropertyValue | undefined)[];
  names: string[];
  change: Change;
}

function PropertyRow({ name, values, names, change }: RowProps): ReactElement {
  const [clash, setClash] = useState<string>();
  const sample = values.find((value) => value !== undefined)!;
  const same = values.every((value) => value === sample);
  const set = (value: PropertyValue, mergeKey?: string): void =>
    change('Change property', (entries) => [...entries, [name, value]], mergeKey);
  const rename = (typed: string): void => {
    const isTaken = typed !== name && names.includes(typed);
    setClash(isTaken ? typed : undefined);
    if (!isTaken)
      change(
        'Rename property',
        (entries) => entries.map(([key, value]) => [key === name ? typed : key, value]),
        'property name',
      );
  };
  const field = { bare: true, label: `Value of ${name}` };
  return (
    <div className="property">
      <TextField bare label="Property name" value={clash ?? name} onChange={rename} />
      <SelectField
        bare
        label={`Type of ${name}`}
        options={TYPES}
        value={typeOfValue(sample)}
        onChange={(type) => set(convertedTo(type, sample))}
      />
      <Button
        look="icon"
        icon={X}
        label={`Remove ${name}`}
        onClick={() => change('Remove property', (entries) => entries.filter(([key]) => key !== name))}
      />
      {typeof sample === 'string' && (
        <TextField
          {...field}
          placeholder="Value"
          value={same ? sample : undefined}
          onChange={(text) => set(text, `property ${name}`)}
        />
      )}
      {typeof sample === 'number' && <NumberField {...field} value={same ? sample : undefined} onChange={set} />}
      {typeof sample === 'boolean' && <SwitchField {...field} value={same ? sample : undefined} onChange={set} />}
      {clash !== undefined && <FieldError>That name is in use</FieldError>}
    </div>
  );
}

interface Props {
  kind: KindWith<'properties'> | 'level';
  items: readonly { id?: string; properties?: Properties }[];
}

export function PropertiesSection({ kind, items }: Props): ReactElement {
  const editor = useEditor();
  const held = items.map((item) => new Map(Object.entries(item.properties ?? {})));
  const names = [...new Set(held.flatMap((properties) => [...properties.keys()]))];
  const ids = items.map((item) => item.id ?? '');
  const change: Change = (label, entries, mergeKey) =>
    editor.edit(label, (level) => mapProperties(level, kind, ids, entries), { mergeKey });
  const taken = names.map((name) => ({ name }));
  const addProperty = (): void => change('Add property', (entries) => [...entries, [freeName('property', taken), '']]);
  return (
    <Folded title="Custom properties" open={items.some((item) => item.properties !== undefined)}>
      {names.length === 0 && <Note>Text, numbers and switches for your game to read.</Note>}
      {names.map((name, i) => (
        <PropertyRow
          key={i}
          name={name}
          names={names}
          values={held.map((properties) => properties.get(name))}
          change={change}
        />
      ))}
      <Button icon={Plus} label="Add property" onClick={addProperty} />
    </Folded>
  );
}
