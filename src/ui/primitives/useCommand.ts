import { isEnabled, labelOf, type Command } from '../../editor/commands/command.ts';
import { useEditor } from '../editorContext.ts';
import { useFigure } from '../timeline/useFigures.ts';

export function useCommand(command: Command): { label: string; enabled: boolean; checked?: boolean; run: () => void } {
  const editor = useEditor();
  return {
    label: useFigure(() => labelOf(command, editor)),
    enabled: useFigure(() => isEnabled(command, editor)),
    checked: useFigure(() => command.checked?.(editor)),
    run: () => command.run(editor),
  };
}
