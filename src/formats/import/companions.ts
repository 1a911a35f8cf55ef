import { godotReferences } from '../godot/references.ts';
import { groupBy, groupsByKey } from '../collections.ts';
import { mayBe } from './companionKinds.ts';
import { baseName, fileStem, folded, isAbsolute, referredPath } from './fileNames.ts';
import { referencesIn } from './references.ts';
import type { Reference } from './survey.ts';

// Which file each of a map's references means. A disk, a dropped folder, a zip and a caller's bytes all share it.

const MOST_FILES = 5000;

export interface Wanted extends Reference {
  /** Where to look, in order, from the map's folder. None is absolute. */
  places: string[];
  /** Whether the map names no other file of this name, so that the name alone tells it. */
  isSole: boolean;
}

type Companions = Map<string, Uint8Array>;

function wantedOf(references: Reference[], mapName: string): Wanted[] {
  const distinct = groupBy(references, ({ path }) => path).map(([first]) => first!);
  return groupBy(distinct.slice(0, MOST_FILES), ({ path }) => folded(baseName(path))).flatMap((namesakes) => {
    const isSole = new Set(namesakes.map(({ path }) => folded(path))).size === 1;
    return namesakes.map(({ kind, path }) => {
      // A separate LDtk level names its files as its project does, from the folder above.
      const stated = isAbsolute(path) ? [] : [/\.ldtkl$/i.test(mapName) ? `../${path}` : path];
      const gathered = [...(kind === 'level' ? [`${fileStem(mapName)}/${baseName(path)}`] : []), baseName(path)];
      return { kind, path, isSole, places: [...new Set([...stated, ...(isSole ? gathered : [])])] };
    });
  });
}

/** Asks for each file in turn. The images come last, as the tilesets name most of them. */
function* search(map: Uint8Array, mapName: string): Generator<Wanted, Companions, Uint8Array | undefined> {
  const found: Companions = new Map();
  const named = (bytes: Uint8Array, kind: 'map' | Reference['kind'], from?: string): Reference[] =>
    referencesIn(bytes, kind).map((each) => ({ ...each, path: referredPath(each.path, from) }));
  const isImage = ({ kind }: Reference): boolean => kind === 'image';
  const own = named(map, 'map');
  const images = [own.filter(isImage)];
  for (const round of [() => own.filter((each) => !isImage(each)), () => images.flat()]) {
    for (const wanted of wantedOf(round(), mapName)) {
      const bytes = mayBe(wanted.kind, wanted.path) ? yield wanted : undefined;
      if (!bytes) continue;
      found.set(wanted.path, bytes);
      images.push(named(bytes, wanted.kind, wanted.path).filter(isImage));
    }
  }
  yield* searchScenes(map, mapName, found);
  return found;
}

/** A Godot scene names its files from its project's folder, which is one of those above it. */
function* searchScenes(
  scene: Uint8Array,
  sceneName: string,
  found: Companions,
): Generator<Wanted, void, Uint8Array | undefined> {
  const paths = new Set(godotReferences(scene));
  for (const named of paths) {
    if (found.size === MOST_FILES) return;
    const path = named.slice('res://'.length);
    const places = sceneName.split('/').map((_, up) => '../'.repeat(up) + path);
    const bytes = mayBe('scene', path) ? yield { kind: 'scene', path, places, isSole: true } : undefined;
    if (!bytes) continue;
    found.set(named, bytes);
    for (const next of godotReferences(bytes)) paths.add(next);
  }
}

/** The tilesets, templates, separate levels and images that a map names, each by the path that the readers ask for. */
export async function gatherCompanions(
  map: Uint8Array,
  mapName: string,
  open: (wanted: Wanted) => Promise<Uint8Array | undefined>,
): Promise<Companions> {
  const asking = search(map, mapName);
  let step = asking.next();
  while (!step.done) step = asking.next(await open(step.value));
  return step.value;
}

/** The same, of files that are in memory under their paths or bare names. */
export function companionsAmong(map: Uint8Array, mapPath: string, files: Iterable<[string, Uint8Array]>): Companions {
  const find = finderAmong(mapPath, files);
  const asking = search(map, mapPath);
  let step = asking.next();
  while (!step.done) step = asking.next(find(step.value));
  return step.value;
}

/** Finds among files that were handed over: whole folders, parts of them, or loose. `mapPath` is where the map is. */
export function finderAmong<File>(
  mapPath: string,
  files: Iterable<[path: string, File]>,
): (wanted: Wanted) => File | undefined {
  const all = [...files].map(([path, file]) => ({ path: referredPath(path), file }));
  const byName = groupsByKey(all, ({ path }) => folded(baseName(path)));
  const endsWith = (whole: string, tail: string): boolean => `/${folded(whole)}`.endsWith(`/${folded(tail)}`);

  return ({ path: written, places, isSole }) => {
    const downward = written.replace(/^(\.\.\/)+/, '');
    const tests = [
      ...places
        .map((place) => referredPath(place, mapPath))
        .flatMap((place) => [(path: string) => path === place, (path: string) => folded(path) === folded(place)]),
      (path: string) => path === written,
      // The file's folder came apart from the map, or the file came with no folder at all.
      (path: string) => downward.includes('/') && endsWith(path, downward),
      (path: string) => isSole && (endsWith(written, path) || (!mapPath.includes('/') && endsWith(path, downward))),
    ];
    const namesakes = byName.get(folded(baseName(written))) ?? [];
    for (const test of tests) {
      const [match, other] = namesakes.filter(({ path }) => test(path));
      if (match) return other ? undefined : match.file;
    }
    return undefined;
  };
}
