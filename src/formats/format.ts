import type { Level, RoutesExport } from '../level/schema.ts';
import type { Message } from './message.ts';
import type { Report } from './read/report.ts';
import type { TreeNode } from './read/tree.ts';

export interface Reader {
  /** Decides by content alone, since file endings are often wrong. */
  recognises: (text: string) => boolean;
  /** Throws a `Refusal` where it cannot go on. */
  parse: (text: string, report: Report) => TreeNode;
}

export type Written = { text: string; messages: Message[] };
export type Write = (level: Level, fileName?: string) => Written;

/** Formats that hold the same things, and stand as one choice in the export dialog. */
export interface Family {
  name: string;
  purpose: string;
}

export const LEVEL_FAMILY: Family = {
  name: 'Level',
  purpose: 'Everything. Opens here again, and plays in marchline/core.',
};
export const CSHARP_LOADER = { label: 'C# loader', url: 'runtime/Marchline.cs' };

/** An export-only format has no `reader`. Other tools' formats are read by an `Importer`. */
export interface Format {
  id: string;
  label: string;
  /** Without the dot. */
  extension: string;
  /** The ending of a download, where the plain one would give it the name of the game's own file that the level came from. */
  downloadExtension?: string;
  mimeType: string;
  family: Family;
  syntax: 'JSON' | 'XML' | 'CSV' | 'XNA-style C#' | 'JavaScript' | 'Scene' | 'SVG';
  /** A line that the export dialog shows with it. */
  hint?: string;
  /** Where its coordinates follow `level.routesExport`: those for a level that has none. */
  coordinates?: RoutesExport;
  /** The one list that it holds, where a family has a format for each. */
  table?: string;
  /** Text that each export holds, where a game's folder may have files of its own with this ending. */
  signature?: string;
  /** Files of the site that go with an export, such as a loader or a schema. */
  companions?: { label: string; url: string }[];
  reader?: Reader;
  write: Write;
}

export const AS_JSON = { extension: 'json', mimeType: 'application/json', syntax: 'JSON' } as const;
export const AS_XML = { extension: 'xml', mimeType: 'application/xml', syntax: 'XML' } as const;

export type ReadableFormat = Format & { reader: Reader };

export function formatByEnding<F extends Format>(formats: readonly F[], fileName: string): F | undefined {
  return formats.find(({ extension }) => fileName.toLowerCase().endsWith(`.${extension}`));
}
