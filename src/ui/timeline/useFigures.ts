import { useCallback, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { Outcome } from '../../balance/fight.ts';
import type { Result } from '../../editor/Calculation.ts';
import type { Editor } from '../../editor/Editor.ts';
import { useEditor } from '../editorContext.ts';

export function useBattle(): Result<Outcome> {
  return useStore(useEditor().figures.battle.store);
}

export function useTime(): number {
  return useStore(useEditor().clock, (clock) => clock.time);
}

/** A value that depends on both the editor's state and the battle and, if it `isTimed`, on the playhead. */
export function useFigure<Value>(read: (editor: Editor) => Value, isTimed = false): Value {
  const editor = useEditor();
  const subscribe = useCallback(
    (changed: () => void) => {
      const { battle, plans } = editor.figures;
      const stores = [editor.store, editor.chrome, battle.store, plans.store, ...(isTimed ? [editor.clock] : [])];
      const stops = stores.map((store) => store.subscribe(changed));
      return () => stops.forEach((stop) => stop());
    },
    [editor, isTimed],
  );
  return useSyncExternalStore(subscribe, () => read(editor));
}
