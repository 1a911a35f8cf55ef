import { baseName } from '../../formats/import/fileNames.ts';
import type { MapContents } from '../../formats/project/protocol.ts';
import { remembering } from '../../level/project/maps.ts';
import type { ProjectServer } from './ProjectServer.ts';
import type { ProjectStorage } from './ProjectStorage.ts';
import { withProject } from './workingCopy.ts';

const ASK_EVERY_MS = 300;

export interface FetchedMap {
  /** In the project. */
  path: string;
  checksum: string;
  file: File;
  companions: File[];
}

function fileOf(name: string, base64: string): File {
  const text = atob(base64);
  return new File([new Uint8Array(text.length).map((_, i) => text.charCodeAt(i))], name);
}

/** The Tiled and LDtk maps in a project's folder. */
export class ProjectMaps {
  constructor(
    private readonly server: ProjectServer,
    private readonly storage: ProjectStorage,
  ) {}

  list(): Promise<string[]> {
    return this.server.json('maps');
  }

  async fetch(path: string): Promise<FetchedMap | undefined> {
    const contents = await this.server.json<MapContents | null>(`map?${new URLSearchParams({ file: path })}`);
    if (!contents) return undefined;
    const companions = contents.companions.map(([name, content]) => fileOf(name, content));
    return { path, checksum: contents.checksum, file: fileOf(baseName(path), contents.map), companions };
  }

  /** Resolves to a map's checksum as soon as that is another. It holds no connection open, as a browser has only six. */
  async change(path: string, checksum: string, signal: AbortSignal): Promise<string> {
    for (;;) {
      const now = await this.server.json<string>(`map-checksum?${new URLSearchParams({ file: path })}`, { signal });
      if (now !== checksum) return now;
      await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    }
  }

  /** The project's map that a picked or dropped file is. A browser does not say where a file came from. */
  async recognise(file: File): Promise<FetchedMap | undefined> {
    for (const path of await this.list().catch(() => [])) {
      const map = baseName(path) === baseName(file.name) ? await this.fetch(path).catch(() => undefined) : undefined;
      if (map?.file.size === file.size && (await map.file.text()) === (await file.text())) return map;
    }
    return undefined;
  }

  /** Whether a level of the campaign follows this map. */
  hasLevel(path: string): boolean {
    const { maps, levels } = this.storage.copy.project.value;
    return maps.some(({ level, file }) => file === path && levels.includes(level));
  }

  /** Notes that a level has taken the changes of a map. */
  remember(level: string, { path, checksum }: FetchedMap): void {
    if (level === '') return;
    this.storage.change((copy) =>
      withProject(copy, { maps: remembering(copy.project.value, { level, file: path, checksum }) }),
    );
  }
}
