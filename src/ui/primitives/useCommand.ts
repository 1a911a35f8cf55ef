import { useCallback, useSyncExternalStore } from 'react';
import { isEnabled, labelOf } from '../../editor/commands/command.ts';
import type { Command } from '../../editor/commands/command.ts';
import { useEditor } from '../editorContext.ts';

export interface CommandView {
  label: string;
  enabled: boolean;
  checked: boolean | undefined;
  run: () => void;
}

export function useCommand(command: Command): CommandView {
  const editor = useEditor();
  const subscribe = useCallback(
    (changed: () => void) => {
      const stops = [editor.store.subscribe(changed), editor.chrome.subscribe(changed)];
      return () => stops.forEach((stop) => stop());
    },
    [editor],
  );
  return {
    label: useSyncExternalStore(subscribe, () => labelOf(command, editor)),
    enabled: useSyncExternalStore(subscribe, () => isEnabled(command, editor)),
    checked: useSyncExternalStore(subscribe, () => command.checked?.(editor)),
    run: () => command.run(editor),
  };
}
