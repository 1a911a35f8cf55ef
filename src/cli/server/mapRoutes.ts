import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathFrom } from '../../formats/project/paths.ts';
import type { MapContents } from '../../formats/project/protocol.ts';
import type { Folder } from '../project/Folder.ts';
import { readProjectMap } from '../project/maps.ts';

const LOOK_EVERY_MS = 200;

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

/** Answers with a map's checksum once that is not the one given, for as long as the page waits. Empty for no map. */
export async function mapChange(folder: Folder, query: URLSearchParams, request: IncomingMessage): Promise<string> {
  const file = pathFrom('', query.get('file') ?? '') ?? '';
  let watched = [file];
  let seen: string | undefined;
  while (!request.socket.destroyed) {
    // From before the reading, so that a save during it is noticed.
    const stamps = (await Promise.all(watched.map((path) => folder.stamp(path)))).join();
    if (stamps === seen) await sleep(LOOK_EVERY_MS, undefined, { ref: false });
    else {
      seen = stamps;
      const { checksum = '', sought = [], realPaths = [] } = (await readProjectMap(folder, file)) ?? {};
      if (checksum !== query.get('checksum')) return checksum;
      watched = [...new Set([file, ...[...sought, ...realPaths].flatMap((path) => folder.pathOf(path) ?? [])])];
    }
  }
  return '';
}
