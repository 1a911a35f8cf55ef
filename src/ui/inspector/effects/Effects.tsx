import { Plus, X } from 'lucide';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { editWithEffects } from '../../../editor/commands/selection.ts';
import { suitPaths } from '../../../level/edits/suitPaths.ts';
import { mapItems } from '../../../level/items.ts';
import type { Items } from '../../../level/kinds/index.ts';
import { idsOf } from '../../../level/kinds/lists.ts';
import { without } from '../../../level/without.ts';
import { useEditor, useLevel } from '../../editorContext.ts';
import { SelectField } from '../../fields/choices.tsx';
import { NumberField } from '../../fields/NumberField.tsx';
import { TextField } from '../../fields/TextField.tsx';
import { Button } from '../../primitives/Button.tsx';
import { ChoiceMenu } from '../../primitives/ChoiceMenu.tsx';
import { Note } from '../../primitives/Section.tsx';
import { sharedValue } from '../binding.ts';
import { hasEffect, type Effect, type EffectField } from './effect.ts';
import './effects.css';

type Edit<Item> = (label: string, change: (item: Item) => Item, mergeKey?: string) => void;

interface FieldOfProps<Item> {
  items: Item[];
  at: keyof Item;
  field: EffectField<Record<string, unknown>>;
  edit: Edit<Item>;
}

function FieldOf<Item>({ items, at, field: { part, label, ...control }, edit }: FieldOfProps<Item>): ReactElement {
  const level = useLevel();
  const values = items.map((item): unknown => (part ? (item[at] as Record<string, unknown>)[part] : item[at]));
  const value = sharedValue(values);
  const set = (next: string | number, mergeKey?: string): void =>
    edit(
      `Change ${label.toLowerCase()}`,
      (item) => ({ ...item, [at]: part ? { ...item[at], [part]: next } : next }),
      mergeKey,
    );
  const text = { label, value: value as string | undefined };
  if ('options' in control) return <SelectField {...text} {...control} onChange={set} />;
  if ('suggestions' in control)
    return (
      <TextField
        {...text}
        {...control}
        suggestions={control.suggestions(level)}
        onChange={(next) => set(next, label)}
      />
    );
  return <NumberField label={label} min={0} {...control} value={value as number | undefined} onChange={set} />;
}

interface CardProps<Item> {
  effect: Effect<Item>;
  items: Item[];
  isNew: boolean;
  edit: Edit<Item>;
  add: () => void;
}

function EffectCard<Item extends object>({ effect, items, isNew, edit, add }: CardProps<Item>): ReactElement {
  const level = useLevel();
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isNew) return;
    card.current!.scrollIntoView({ block: 'nearest' });
    card.current!.querySelector<HTMLElement>('input')?.focus();
  }, [isNew]);
  const { key, name, about, List } = effect;
  const fields = (effect.fields ?? []) as FieldOfProps<Item>['field'][];
  const holders = items.filter((item) => hasEffect(level, item, effect)).length;
  return (
    <div ref={card} className="effect" role="group" aria-label={name}>
      <div className="effect-head">
        <h3>{name}</h3>
        <Button
          look="icon"
          icon={X}
          label={`Remove ${name}`}
          onClick={() => edit(`Remove ${name}`, (item) => without(item, key))}
        />
      </div>
      <Note>{about}</Note>
      {holders < items.length ? (
        <Button label={`Give it to the other ${items.length - holders}`} onClick={add} />
      ) : (
        fields.map((field) => <FieldOf key={field.label} items={items} at={key} field={field} edit={edit} />)
      )}
      {List && (items.length === 1 ? <List item={items[0]!} /> : <Note>Select one alone to edit this list.</Note>)}
    </div>
  );
}

interface Props<K extends 'enemy' | 'towerType'> {
  kind: K;
  items: Items[K][];
  effects: readonly Effect<Items[K]>[];
}

/** The effects that the selected items have, and a menu of the rest. */
export function Effects<K extends 'enemy' | 'towerType'>({ kind, items, effects }: Props<K>): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const [newest, setNewest] = useState<string>();
  const ids = new Set(idsOf(items));
  const edit: Edit<Items[K]> = (label, change, mergeKey) => {
    const before = editor.settledLevel;
    const after = mapItems(before, kind, (item) => (ids.has(item.id) ? change(item) : item));
    editWithEffects(editor, label, suitPaths(before, after), {
      mergeKey: mergeKey && `${kind} ${items[0]!.id} ${mergeKey}`,
    });
  };
  const add = (effect: Effect<Items[K]>): void => {
    edit(`Add ${effect.name}`, (item) =>
      hasEffect(level, item, effect) ? item : { ...item, [effect.key]: effect.initial(item, level) },
    );
    setNewest(effect.name);
  };
  const shown = effects.filter((effect) => items.some((item) => hasEffect(level, item, effect)));
  if (newest && !shown.some(({ name }) => name === newest)) setNewest(undefined);
  const choices = effects
    .filter((effect) => !shown.includes(effect))
    .map((effect) => ({ name: effect.name, about: effect.about, run: () => add(effect) }));
  return (
    <>
      {shown.map((effect) => (
        <EffectCard
          key={effect.name}
          effect={effect}
          items={items}
          isNew={effect.name === newest}
          edit={edit}
          add={() => add(effect)}
        />
      ))}
      {choices.length > 0 && <ChoiceMenu icon={Plus} label="Add an effect" side="left" choices={choices} />}
    </>
  );
}
