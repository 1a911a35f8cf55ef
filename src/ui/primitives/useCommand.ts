import { isEnabled, labelOf, type Command } from '../../editor/commands/command.ts';
import { useEditor } from '../editorContext.ts';
import { useFigure } from '../timeline/useFigures.ts';

export interface CommandView {
  label: string;
  enabled: boolean;
  checked: boolean | undefined;
  run: () => void;
}

export function useCommand(command: Command): CommandView {
  const editor = useEditor();
  return {
    label: useFigure(() => labelOf(command, editor)),
    enabled: useFigure(() => isEnabled(command, editor)),
    checked: useFigure(() => command.checked?.(editor)),
    run: () => command.run(editor),
  };
}
