import { X } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { mapItems } from '../../../level/items.ts';
import type { Items } from '../../../level/kinds/index.ts';
import type { RosterKind } from '../../../level/project/roster.ts';
import { without } from '../../../level/without.ts';
import { useEditor } from '../../editorContext.ts';
import { Button } from '../../primitives/Button.tsx';

/** Gives a way to replace one of an item's lists. One that is left empty goes, and its effect with it. */
export function useListEdit<K extends RosterKind, Key extends keyof Items[K]>(
  kind: K,
  id: string,
  key: Key,
): (label: string, list: Items[K][Key] & unknown[], mergeKey?: string) => void {
  const editor = useEditor();
  return (label, list, mergeKey) => {
    const change = (item: Items[K]): Items[K] => (list.length > 0 ? { ...item, [key]: list } : without(item, key));
    editor.edit(label, (level) => mapItems(level, kind, (item) => (item.id === id ? change(item) : item)), {
      mergeKey,
    });
  };
}

export function ListRow({
  name,
  onRemove,
  children,
}: {
  name: string;
  onRemove: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="effect-row">
      {children}
      <Button look="icon" icon={X} label={`Remove ${name}`} onClick={onRemove} />
    </div>
  );
}
