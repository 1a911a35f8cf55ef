import { isLitter, referredPath } from '../formats/import/fileNames.ts';

// A file that comes in a folder is named by its path in it. A name, unlike any field of ours, survives the trip to a worker.

const MOST_FILES = 20_000;

function renamed(file: File, path: string): File {
  return new File([file], path, { lastModified: file.lastModified });
}

function checkCount(folder: string, count: number): void {
  if (count <= MOST_FILES) return;
  const most = MOST_FILES.toLocaleString('en-US');
  throw new Error(
    `${folder} is past the limit of ${most} files. Choose a folder in it that has the maps and their art.`,
  );
}

async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) yield* batch;
}

/** All the files in a dropped folder, at any depth. None is read yet. */
export async function filesUnder(root: FileSystemDirectoryEntry): Promise<File[]> {
  const [folders, found] = [[root], new Array<FileSystemFileEntry>()];
  for (const folder of folders) {
    for await (const entry of entriesOf(folder)) {
      if (isLitter(entry.name)) continue;
      if (entry.isDirectory) folders.push(entry as FileSystemDirectoryEntry);
      else found.push(entry as FileSystemFileEntry);
      checkCount(root.name, folders.length + found.length);
    }
  }
  // One that cannot be read is passed over: the importer says so if it needs it.
  const read = (entry: FileSystemFileEntry): Promise<File[]> =>
    new Promise((resolve) =>
      entry.file(
        (file) => resolve([renamed(file, entry.fullPath.slice(1))]),
        () => resolve([]),
      ),
    );
  return (await Promise.all(found.map(read))).flat();
}

/** The files that a picker gave for a folder. */
export function pickedFiles(files: File[]): File[] {
  const kept = files.filter(({ webkitRelativePath: path }) => !isLitter(path.slice(path.indexOf('/'))));
  checkCount('The folder', kept.length);
  return kept.map((file) => renamed(file, file.webkitRelativePath));
}

/** Puts files that are named from a map's folder where that map is. */
export function besideMap(map: File, files: readonly File[]): File[] {
  return files.map((file) => renamed(file, referredPath(file.name, map.name)));
}

/** A file that is handed over again takes the place of the earlier one. */
export function withFiles(earlier: readonly File[], added: readonly File[]): File[] {
  const names = new Set(added.map(({ name }) => name));
  return [...earlier.filter(({ name }) => !names.has(name)), ...added];
}
