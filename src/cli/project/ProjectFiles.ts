import { readLevel, type Level, type Message, type ReadResult } from '../../formats/index.ts';
import type { OnDisk, Revision } from '../../formats/project/protocol.ts';
import { readProject } from '../../formats/project/readProject.ts';
import type { Illustrated } from '../../level/images.ts';
import { PROJECT_FILE, type Project } from '../../level/project/schema.ts';
import { firstLoss } from '../../formats/read/firstLoss.ts';
import { reasonOf } from '../failure.ts';
import type { Folder } from './Folder.ts';
import { digestOf, readImages, type ImageFile } from './imageFiles.ts';

export interface Stored<Value> extends OnDisk<Value>, Pick<ReadResult, 'locate'> {
  /** `json` or `xml`. */
  format: string;
  bytes: Uint8Array;
  images: ImageFile[];
  /** Of the file and of its images, from before they were read. */
  stamps: Map<string, string>;
}

type Parsed<Value> = Pick<Stored<Value>, 'value' | 'messages' | 'locate' | 'loss'> & { format?: string };

const nowhere = (): undefined => undefined;

function parseLevel(bytes: Uint8Array, fileName: string): Parsed<Level> {
  const { level, ...read } = readLevel(bytes, { fileName, imagePaths: true });
  return { ...read, value: level, loss: level && firstLoss(bytes) };
}

function parseProject(bytes: Uint8Array): Parsed<Project> {
  const { project, ...read } = readProject(bytes);
  return { ...read, value: project };
}

/** Reads a project's `marchline.json` and levels, each again only once it has changed. */
export class ProjectFiles {
  private storedProject: Stored<Project> | undefined;
  private lastListed: string[] = [];
  private readonly storedLevels = new Map<string, Stored<Level>>();
  private readonly imagesNamed = new Map<string, ImageFile[]>();

  constructor(
    readonly folder: Folder,
    /** For the editor, where a missing image can be replaced. To a command it is an error. */
    private readonly allowsMissingImages = false,
  ) {}

  async project(): Promise<Stored<Project>> {
    return (this.storedProject = await this.current(PROJECT_FILE, this.storedProject, parseProject));
  }

  /** The levels of the last `marchline.json` that could be read. */
  async listed(): Promise<string[]> {
    return (this.lastListed = (await this.project()).value?.levels ?? this.lastListed);
  }

  /** A level's own part. */
  async level(file: string): Promise<Stored<Level>> {
    const stored = await this.current(file, this.storedLevels.get(file), parseLevel);
    this.storedLevels.set(file, stored);
    return stored;
  }

  /** How `marchline.json` and the levels that have been read stand now. */
  async revisions(): Promise<Map<string, Revision>> {
    const listed = new Set(await this.listed());
    const { revision } = this.storedProject!;
    for (const file of this.storedLevels.keys()) if (!listed.has(file)) this.storedLevels.delete(file);
    const levels = [...this.storedLevels.keys()].map(
      async (file) => [file, (await this.level(file)).revision] as const,
    );
    return new Map([[PROJECT_FILE, revision], ...(await Promise.all(levels))]);
  }

  /** Every image that a file has been seen to name, oldest first. An undo may ask for one again. */
  namedBy(file: string): ImageFile[] {
    return this.imagesNamed.get(file) ?? [];
  }

  private async current<Value extends Illustrated>(
    file: string,
    known: Stored<Value> | undefined,
    parse: (bytes: Uint8Array, file: string) => Parsed<Value>,
  ): Promise<Stored<Value>> {
    const stamps = [...(known?.stamps ?? [])].map(async ([path, stamp]) => (await this.folder.stamp(path)) === stamp);
    if (known && !(await Promise.all(stamps)).includes(false)) return known;
    const stored = await this.read(file, parse);
    const earlier = this.namedBy(file).filter(({ path }) => stored.images.every((image) => image.path !== path));
    this.imagesNamed.set(file, [...earlier, ...stored.images]);
    return stored;
  }

  private async read<Value extends Illustrated>(
    file: string,
    parse: (bytes: Uint8Array, file: string) => Parsed<Value>,
  ): Promise<Stored<Value>> {
    const stamps = new Map<string, string>();
    const read = async (path: string): Promise<Buffer | undefined> => {
      stamps.set(path, await this.folder.stamp(path));
      return this.folder.read(path);
    };
    const format = /\.xml$/i.test(file) ? 'xml' : 'json';
    const unread = (reason: string, revision: Revision): Stored<Value> => {
      const messages: Message[] = [{ severity: 'error', text: `The file cannot be read: ${reason}.` }];
      return { value: undefined, revision, messages, format, locate: nowhere, bytes: Buffer.of(), images: [], stamps };
    };

    const bytes = await read(file).catch(reasonOf);
    if (bytes === undefined) return unread('there is no such file', null);
    if (typeof bytes === 'string') return unread(bytes, digestOf(bytes));
    const parsed = parse(bytes, file);
    const {
      value,
      images = [],
      faults = [],
    } = parsed.value ? await readImages(parsed.value, file, parsed.locate, read, this.allowsMissingImages) : {};
    const revision = digestOf([digestOf(bytes), ...images.map(({ digest }) => digest), faults.length].join());
    const messages = [...parsed.messages, ...faults];
    return { ...parsed, format: parsed.format ?? format, value, revision, messages, bytes, images, stamps };
  }
}
