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

/** A value that depends on both the editor's state and the battle. */
export function useFigure<Value>(read: (editor: Editor) => Value): Value {
  const editor = useEditor();
  const subscribe = useCallback(
    (changed: () => void) => {
      const stops = [editor.store, editor.chrome, editor.figures.battle.store].map((store) => store.subscribe(changed));
      return () => stops.forEach((stop) => stop());
    },
    [editor],
  );
  return useSyncExternalStore(subscribe, () => read(editor));
}
