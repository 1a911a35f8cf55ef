import type { Level } from '../level/schema.ts';
import type { Message } from './message.ts';
import type { Report } from './read/report.ts';
import type { TreeNode } from './read/tree.ts';

export interface Reader {
  /** Decides by content alone, since file endings are often wrong. */
  recognises: (text: string) => boolean;
  /** Throws a `Refusal` where it cannot go on. */
  parse: (text: string, report: Report) => TreeNode;
}

export type Write = (level: Level) => { text: string; messages: Message[] };

/** An import-only format has no `write`, and an export-only one no `reader`. */
export interface Format {
  id: string;
  label: string;
  /** Without the dot. */
  extension: string;
  mimeType: string;
  description: string;
  reader?: Reader;
  write?: Write;
}
