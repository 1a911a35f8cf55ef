import type { IconNode } from 'lucide';
import type { Dialog } from '../chrome.ts';
import type { Editor } from '../Editor.ts';

export interface Command {
  id: string;
  label: string;
  /** A label that says more about this moment, such as which step Undo takes back. */
  labelNow?: (editor: Editor) => string | undefined;
  icon?: IconNode;
  /** Other words that find it in the palette, parted by spaces. */
  words?: string;
  /** The title of the submenu that it folds into, with the others of its group that name it. */
  submenu?: string;
  /** As `Mod+Shift+Z`; `Mod` is Ctrl, or ⌘ on a Mac. Where commands share keys, the first enabled one runs. */
  keys?: readonly string[];
  /** The browser turns the keys into a clipboard event, which needs no permission, so they are not bound. */
  native?: boolean;
  /** Whether holding the keys runs it again. */
  repeats?: boolean;
  enabled?: (editor: Editor) => boolean;
  /** What the palette says while it is not enabled. */
  needs?: string;
  /** Whether a menu leaves it out while it is not enabled, where others are greyed. */
  hides?: boolean;
  checked?: (editor: Editor) => boolean;
  run: (editor: Editor) => void;
}

/** What a command does, apart from how it is named and reached. */
export type Action = Pick<Command, 'repeats' | 'enabled' | 'checked' | 'run'>;

export const MENUS = ['File', 'Edit', 'Path', 'Map', 'Waves', 'View', 'Examples', 'Help'] as const;

/** Commands that stand together. */
export interface CommandGroup {
  /** Heads the group in the palette and the shortcut sheet. */
  title: string;
  /** Left out for commands that only make sense as keys. */
  menu?: (typeof MENUS)[number];
  /** Whether the group folds into a submenu under its title. */
  submenu?: boolean;
  /** Whether its enabled commands appear in context menus. */
  contextual?: boolean;
  /** For those of its commands that do not say what they need. */
  needs?: string;
  commands: readonly Command[];
}

export function opening(dialog: Dialog): Command['run'] {
  return (editor) => editor.showDialog(dialog);
}

export function isEnabled(command: Command, editor: Editor): boolean {
  return command.enabled?.(editor) ?? true;
}

export function labelOf(command: Command, editor: Editor): string {
  return command.labelNow?.(editor) ?? command.label;
}
