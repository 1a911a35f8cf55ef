import type { Message } from '../formats/index.ts';
import { escapeInvisible } from '../formats/json/write.ts';

export interface Terminal {
  stdin: AsyncIterable<Uint8Array> & { fd?: number };
  stdout: { write: (text: string) => unknown };
  stderr: { write: (text: string) => unknown; isTTY?: boolean };
}

/** One line of text, in which no name from a file can move the cursor, change colours or reverse what follows. */
export function line(text: string): string {
  const visible = text.replace(
    /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${visible}\n`;
}

export function printError(terminal: Terminal, file: string, text: string): void {
  printMessages(terminal, file, [{ severity: 'error', text }]);
}

export function printJson(terminal: Terminal, value: unknown): void {
  terminal.stdout.write(`${escapeInvisible(JSON.stringify(value, undefined, 2))}\n`);
}

/** In the form that compilers use, which editors turn into links. */
export function placeText(file: string, place: Partial<Message> = {}): string {
  return [file, place.line, place.column].filter((part) => part !== undefined).join(':');
}

export function printMessages(terminal: Terminal, file: string, messages: Message[]): void {
  for (const message of messages)
    terminal.stderr.write(line(`${placeText(file, message)}: ${message.severity}: ${message.text}`));
}
