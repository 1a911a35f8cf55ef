import { Plus, X } from 'lucide';
import { useState, type ReactElement } from 'react';
import type { KindWith } from '../../level/kinds/index.ts';
import { mapProperties, typeOfValue, type Entry, type PropertyType } from '../../level/edits/properties.ts';
import type { Properties, PropertyValue } from '../../level/schema.ts';
import { freeName } from '../../level/wording.ts';
import { useEditor } from '../editorContext.ts';
import { SelectField, SwitchField } from '../fields/choices.tsx';
import { KeyField } from '../fields/KeyField.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { TextField } from '../fields/TextField.tsx';
import { Button } from '../primitives/Button.tsx';
import { Folded, Note } from '../primitives/Section.tsx';
import { parseNumber } from '../fields/parseNumber.ts';

const TYPES = [
  { value: 'string', label: 'Text' },
  { value: 'number', label: 'Number' },
  { value: 'boolean', label: 'Yes/no' },
] as const;

/** A level may have 100,000 properties, and a row for each would freeze the page. */
const ROWS_AT_ONCE = 50;

type Change = (label: string, change: (entries: Entry[]) => Entry[], mergeKey?: string) => void;

interface RowProps {
  name: string;
  /** One for each selected item; undefined where it lacks the property. */
  values: (PropertyValue | undefined)[];
  names: string[];
  isNew: boolean;
  change: Change;
}

const YES_OR_NO = new Map(
  Object.entries({ '': false, 0: false, false: false, no: false, 1: true, true: true, yes: true }),
);

/** Undefined for a value that has no like in that type. */
function convertedTo(type: PropertyType, value: PropertyValue): PropertyValue | undefined {
  if (type === 'string') return String(value);
  if (type === 'boolean') return YES_OR_NO.get(String(value).toLowerCase());
  if (typeof value !== 'string' || value.trim() === '') return Number(value);
  const reading = parseNumber(value);
  return 'value' in reading ? reading.value : undefined;
}

function PropertyRow({ name, values, names, isNew, change }: RowProps): ReactElement {
  const editor = useEditor();
  const sample = values.find((value) => value !== undefined)!;
  const same = values.every((value) => value === sample);
  const set = (value: PropertyValue, mergeKey?: string): void =>
    change('Change property', (entries) => [...entries, [name, value]], mergeKey);
  const rename = (typed: string): void =>
    change('Rename property', (entries) => entries.map(([key, value]) => [key === name ? typed : key, value]));
  const convert = (type: PropertyType): void => {
    const [standIn, outcome] =
      type === 'number' ? [0, `no plain number, so ${name} is 0`] : [true, `neither yes nor no, so ${name} is yes`];
    const lost = values.find((value) => value !== undefined && convertedTo(type, value) === undefined);
    change('Change property type', (entries) =>
      entries.map(([key, value]) => [key, key === name ? (convertedTo(type, value) ?? standIn) : value]),
    );
    if (lost !== undefined) editor.notifyWithUndo(`“${lost}” is ${outcome} now.`);
  };
  const field = { bare: true, label: `Value of ${name}` };
  return (
    <div className="property">
      <KeyField
        bare
        label="Property name"
        noun="name"
        value={name}
        onChange={rename}
        isTaken={(other) => names.includes(other)}
        autoFocus={isNew}
      />
      <SelectField bare label={`Type of ${name}`} options={TYPES} value={typeOfValue(sample)} onChange={convert} />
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
  const [room, setRoom] = useState(ROWS_AT_ONCE);
  /** The place of the first one added here. Those are shown however many there are. */
  const [firstAdded, setFirstAdded] = useState(Infinity);
  const [added, setAdded] = useState<string>();
  const addProperty = (): void => {
    const name = freeName(
      'property',
      names.map((taken) => ({ name: taken })),
    );
    change('Add property', (entries) => [...entries, [name, '']]);
    setAdded(name);
    setFirstAdded(Math.min(firstAdded, names.length));
  };
  const shown = names.filter((_, i) => i < room || i >= firstAdded);
  return (
    <Folded title="Custom properties" open={items.some((item) => item.properties !== undefined)}>
      {names.length === 0 && <Note>Text, numbers and switches for your game to read.</Note>}
      {shown.map((name, i) => (
        <PropertyRow
          key={i}
          name={name}
          names={names}
          isNew={name === added}
          values={held.map((properties) => properties.get(name))}
          change={change}
        />
      ))}
      {shown.length < names.length && (
        <Button
          look="quiet"
          label={`Show more of the other ${names.length - shown.length}`}
          onClick={() => setRoom(room + ROWS_AT_ONCE)}
        />
      )}
      <Button icon={Plus} label="Add property" onClick={addProperty} />
    </Folded>
  );
}
