import type { Editor } from '../Editor.ts';
import { isEnabled, labelOf, type Command } from './command.ts';
import { COMMAND_GROUPS } from './index.ts';

export interface Found {
  command: Command;
  label: string;
  /** The title of its submenu or its group. */
  place: string;
  /** Why it cannot run now, if it cannot. */
  obstacle: string | undefined;
}

function wordsIn(text = ''): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}#]+/gu) ?? [];
}

/** A word may be unfinished, or a plural. */
function hasWord(words: string[], typed: string): boolean {
  return words.some((word) => word.startsWith(typed) || `${word}s` === typed);
}

/**
 * Lower is better, and -1 is no match. A command's own words outrank its label of the moment, so that "frost" adds
 * another rather than running "Undo add Frost".
 */
function rankOf({ command, label, place }: Found, typed: string[]): number {
  const own = wordsIn(`${command.label} ${command.words ?? ''}`);
  const all = [...own, ...wordsIn(`${label} ${place}`)];
  const [text, labels] = [typed.join(' '), [label, command.label].map((whole) => wordsIn(whole).join(' '))];
  return [
    labels.includes(text),
    typed.every((word) => wordsIn(command.label).includes(word)),
    typed.every((word) => own.includes(word)),
    labels.some((whole) => whole.startsWith(text)),
    typed.every((word) => hasWord(own, word)),
    typed.every((word) => hasWord(all, word)),
  ].indexOf(true);
}

/** A command that the menus hide just now is further off than one that they grey out. */
function remoteness({ command, obstacle }: Found): number {
  if (!obstacle) return 0;
  return command.hides ? 2 : 1;
}

/** The commands that have every typed word, with those that can run first. With nothing typed, only those. */
export function findCommands(editor: Editor, text: string): Found[] {
  const typed = wordsIn(text);
  const all = COMMAND_GROUPS.filter((group) => group.menu).flatMap((group) =>
    group.commands.map((command) => ({
      command,
      label: labelOf(command, editor),
      place: command.submenu ?? group.title,
      obstacle: isEnabled(command, editor) ? undefined : (command.needs ?? group.needs ?? 'Not possible just now'),
    })),
  );
  return all
    .map((found) => ({ found, rank: rankOf(found, typed) }))
    .filter(({ found, rank }) => rank >= 0 && found.command.id !== 'palette' && (typed.length > 0 || !found.obstacle))
    .toSorted((a, b) => remoteness(a.found) - remoteness(b.found) || a.rank - b.rank)
    .map(({ found }) => found);
}
