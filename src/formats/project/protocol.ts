import type { Project } from '../../level/project/schema.ts';
import type { Level } from '../../level/schema.ts';
import type { Message, Loss } from '../message.ts';

// What the project's server and the editor say to each other.

/** The name of the page's `<meta>` that holds the server's token, and of the header that every request needs. */
export const TOKEN_NAME = 'marchline-token';

/** Changes when a file's content does, or that of an image that it names. Null where there is no such file. */
export type Revision = string | null;

export type FileFault = Message & { file: string };

/** `marchline.json` or a level's own part, as it is on disk, with its images as data: URLs. */
export interface OnDisk<Value> {
  /** Undefined when the file is missing or broken. */
  value: Value | undefined;
  revision: Revision;
  messages: Message[];

  loss?: Loss;
}

export interface FolderState {
  /** Of `marchline.json`, and of the levels that the server has read so far. */
  revisions: Record<string, Revision>;
  exportFaults: FileFault[];
}

/** A file's new content, made from the revision that it names. */
interface Revised<Value> {
  value: Value;
  revision: Revision;
}

export interface LevelChange extends Revised<Level> {
  file: string;
  /** The file that it had under its old name. That goes, with its exports, unless it has changed. */
  replaces?: { file: string; revision: Revision };
}

export interface Changes {
  project?: Revised<Project>;
  levels: LevelChange[];
  /** The level that is open, and the index of the wave that is being edited. */
  editing?: { file: string; wave: number };
}

/** Nothing is written where a file has changed since (`stale`), or where a new level's name is `taken`. */
export type Saved = { revisions: Record<string, Revision> } | { stale: string } | { taken: string };

/** A Tiled or LDtk map of the project, in base64, with the files that it names by their paths from it. */
export interface MapContents {
  map: string;
  companions: [name: string, content: string][];
  checksum: string;
}
