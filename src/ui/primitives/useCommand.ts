import { isEnabled, labelOf } from '../../editor/commands/command.ts';
import type { Command } from '../../editor/commands/command.ts';
import { useEditor, useEditorState } from '../editorContext.ts';

export interface CommandView {
  label: string;
  enabled: boolean;
  checked: boolean | undefined;
  run: () => void;
}

export function useCommand(command: Command): CommandView {
  const editor = useEditor();
  return {
    label: useEditorState(() => labelOf(command, editor)),
    enabled: useEditorState(() => isEnabled(command, editor)),
    checked: useEditorState(() => command.checked?.(editor)),
    run: () => command.run(editor),
  };
}
