import { mayBe } from '../formats/import/companionKinds.ts';
import { finderAmong, gatherCompanions } from '../formats/import/companions.ts';
import { isMapFile } from '../formats/import/references.ts';
import { bytesOf } from '../formats/size.ts';

// Files that came in a folder or a zip are named by their paths in it.

const MAP_ENDING = /\.(tmx|tmj|ldtk|tscn)$/i;
/** Of these, only the content tells a map. */
const PLAIN_ENDING = /\.(json|xml)$/i;

/** Those of the files that the map names, by the paths that its readers ask for. */
export function companionsIn(files: readonly File[], map: File, bytes: Uint8Array): Promise<Map<string, Uint8Array>> {
  const find = finderAmong(
    map.name,
    files.map((file): [string, File] => [file.name, file]),
  );
  return gatherCompanions(bytes, map.name, async (wanted) => {
    const file = find(wanted);
    return file && bytesOf(file);
  });
}

export async function imagesOf(map: File, files: readonly File[]): Promise<Map<string, Uint8Array>> {
  const companions = await companionsIn(files, map, await bytesOf(map));
  return new Map([...companions].filter(([path]) => mayBe('image', path)));
}

/** For each file, whether it is a Tiled or LDtk map or a Godot scene, to which other files may belong. */
export async function areMaps(files: readonly File[]): Promise<boolean[]> {
  const verdicts = [];
  for (const file of files)
    verdicts.push(MAP_ENDING.test(file.name) || (PLAIN_ENDING.test(file.name) && isMapFile(await bytesOf(file))));
  return verdicts;
}
