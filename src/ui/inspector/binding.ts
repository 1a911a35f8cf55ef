import { selectedItems } from '../../editor/selection.ts';
import { patchItems } from '../../level/edits/items.ts';
import type { Items, Kind } from '../../level/kinds/index.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import type { Level } from '../../level/schema.ts';
import { useEditor, useEditorState, useLevel } from '../editorContext.ts';
import type { FieldProps } from '../fields/Field.tsx';

/** Ties a field to one key of the things being inspected. `shown` stands in where they leave that key out. */
export type Bind<Item> = <Key extends keyof Item & string>(
  key: Key,
  label: string,
  shown?: NonNullable<Item[Key]>,
) => FieldProps<NonNullable<Item[Key]>>;

/** What a field shows for several items: their value if they agree, and else nothing. */
export function sharedValue<Value>(values: readonly Value[]): Value | undefined {
  return values.every((value) => value === values[0]) ? values[0] : undefined;
}

/** Keys that change with every keystroke or slide, and so make one undo step together. */
const CONTINUOUS = new Set(['name', 'color', 'opacity']);

export function useBinding<Item>(
  items: readonly Item[],
  subject: string,
  apply: (level: Level, patch: Partial<Item>) => Level,
): Bind<Item> {
  const editor = useEditor();
  return (key, label, shown) => {
    const values = items.map((item) => item[key] ?? shown);
    const mergeKey = CONTINUOUS.has(key) ? `${subject} ${key}` : undefined;
    return {
      label,
      onDone: () => mergeKey && editor.finishTyping(mergeKey),
      value: sharedValue(values),
      onChange(value) {
        const patch: Partial<Item> = {};
        patch[key] = value;
        editor.edit(`Change ${label.length > 1 ? label.toLowerCase() : label}`, (level) => apply(level, patch), {
          mergeKey,
        });
      },
    };
  };
}

/** The selected items of a kind, and a way to edit them all at once. */
export function useSelected<K extends Kind>(kind: K): { items: Items[K][]; ids: string[]; bind: Bind<Items[K]> } {
  const selection = useEditorState((state) => state.selection);
  const items = selectedItems({ level: useLevel(), selection }, kind);
  const ids = idsOf(items);
  const bind = useBinding(items, `${kind} ${ids[0]}`, (level, patch) => patchItems(level, kind, ids, patch));
  return { items, ids, bind };
}
