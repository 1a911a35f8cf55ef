import { pathFrom } from '../../formats/project/paths.ts';
import type { MapContents } from '../../formats/project/protocol.ts';
import type { Folder } from '../project/Folder.ts';
import { readProjectMap } from '../project/maps.ts';

function base64Of(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString('base64');
}

/** Null where the project has no such map. */
export async function mapContents(folder: Folder, query: URLSearchParams): Promise<MapContents | null> {
  const map = await readProjectMap(folder, pathFrom('', query.get('file') ?? '') ?? '');
  if (!map) return null;
  const companions = [...map.companions].map(([name, bytes]): [string, string] => [name, base64Of(bytes)]);
  return { map: base64Of(map.bytes), companions, checksum: map.checksum };
}

/** Tells the checksum of a map's files, and reads them only when one has changed. */
export class MapChecksums {
  private readonly known = new Map<string, { watched: string[]; stamps: string; checksum: string }>();

  constructor(private readonly folder: Folder) {}

  /** Empty for no map. */
  async of(written: string): Promise<string> {
    const { folder } = this;
    const file = pathFrom('', written) ?? '';
    const known = this.known.get(file);
    // From before the reading, so that a save during it is noticed.
    const stamps = (await Promise.all((known?.watched ?? [file]).map((path) => folder.stamp(path)))).join();
    if (stamps === known?.stamps) return known.checksum;
    const { checksum = '', sought = [], realPaths = [] } = (await readProjectMap(folder, file)) ?? {};
    const watched = [...new Set([file, ...[...sought, ...realPaths].flatMap((path) => folder.pathOf(path) ?? [])])];
    this.known.set(file, { watched, stamps, checksum });
    return checksum;
  }
}
