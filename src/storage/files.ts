import { directoryOpenLegacy, fileOpen, fileOpenLegacy } from 'browser-fs-access';
import { filesUnder, pickedFiles } from './folders.ts';

declare module 'browser-fs-access' {
  // Exported, but missing from the package's types.
  export const fileOpenLegacy: typeof fileOpen;
  export const directoryOpenLegacy: (options: { recursive: boolean }) => Promise<File[]>;
}

/** A file, with the means to write back to it where the browser gives them. A folder has its `contents`. */
export type OpenedFile = File & { handle?: FileSystemFileHandle; contents?: File[] };

// Parts of the File System Access API that TypeScript's DOM types lack.
interface WritableHandle extends FileSystemFileHandle {
  requestPermission?(options: { mode: 'readwrite' }): Promise<PermissionState>;
}
interface DroppedItem extends DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}
interface PickerWindow extends Window {
  showSaveFilePicker?(options: object): Promise<FileSystemFileHandle>;
}

export function download(data: BlobPart, fileName: string, mimeType: string): void {
  const url = URL.createObjectURL(new Blob([data], { type: mimeType }));
  Object.assign(document.createElement('a'), { href: url, download: fileName }).click();
  // Some browsers start reading the blob only after their own save dialog.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** One of the editor's own files. Unlike a link's download, this finds the copy that is kept for use offline. */
export async function fetchSiteFile(url: string, what: string): Promise<Blob> {
  try {
    const response = await fetch(url);
    if (response.ok) return await response.blob();
  } catch {
    throw new Error(`${what} could not be loaded, because Marchline’s server cannot be reached.`);
  }
  throw new Error(`${what} could not be loaded, because Marchline’s server does not have it.`);
}

/** Whether the designer, or a setting of the browser, said no. */
export function isRefusal(error: unknown): boolean {
  return error instanceof DOMException && ['NotAllowedError', 'SecurityError'].includes(error.name);
}

function unlessCancelled(error: unknown): undefined {
  if (error instanceof DOMException && error.name === 'AbortError') return undefined;
  throw error;
}

/**
 * Asks for files. Any ending will do, since files are recognised by what is in them. Asking for `copies` needs no
 * permission, and gives files that cannot be written back to.
 */
export async function pickFiles({ multiple, copies }: { multiple: boolean; copies: boolean }): Promise<OpenedFile[]> {
  const picked = await (copies ? fileOpenLegacy : fileOpen)({ multiple }).catch(unlessCancelled);
  return [picked ?? []].flat();
}

/** Asks for a folder, which is only read, and so needs no permission. */
export async function pickFolder(): Promise<OpenedFile[]> {
  const picked = await directoryOpenLegacy({ recursive: true }).catch(unlessCancelled);
  if (!picked) return [];
  const name = picked[0]?.webkitRelativePath.split('/')[0] ?? 'The folder';
  return [Object.assign(new File([], name), { contents: pickedFiles(picked) })];
}

/** Must be called during the drop or paste event, after which the browser empties the transfer. */
export function filesOf(transfer: DataTransfer): Promise<OpenedFile[]> {
  const items: DroppedItem[] = [...transfer.items].filter((item) => item.kind === 'file');
  return Promise.all(
    items.map(async (item) => {
      const file = item.getAsFile()!;
      const entry = item.webkitGetAsEntry();
      if (entry?.isDirectory)
        return Object.assign(file, { contents: await filesUnder(entry as FileSystemDirectoryEntry) });
      const handle = isSecureContext ? await item.getAsFileSystemHandle?.().catch(() => null) : null;
      return handle?.kind === 'file' ? Object.assign(file, { handle: handle as FileSystemFileHandle }) : file;
    }),
  );
}

/** Throws an error whose message is fit to show. The browser's own names no file. */
export async function checkReadable(file: OpenedFile): Promise<void> {
  try {
    // An unreadable file may claim a size of 0, and a slice of it would then read without fail.
    await (file.size === 0 ? file : file.slice(0, 1)).arrayBuffer();
  } catch {
    throw new Error(`${file.name} could not be read. It was moved or changed, or the browser may not read it.`);
  }
}

export const canPickSaveFile = typeof window === 'object' && 'showSaveFilePicker' in window;

export function pickSaveFile(suggestedName: string): Promise<FileSystemFileHandle | undefined> {
  const types = ['json', 'xml'].map((ending) => ({
    description: `Level as ${ending.toUpperCase()}`,
    accept: { [`application/${ending}`]: [`.${ending}`] },
  }));
  return (window as PickerWindow).showSaveFilePicker!({ suggestedName, types }).catch(unlessCancelled);
}

export async function mayWrite(handle: WritableHandle): Promise<boolean> {
  return ((await handle.requestPermission?.({ mode: 'readwrite' })) ?? 'granted') === 'granted';
}

/** The browser writes a copy and swaps it in on close, so the file is whole or as it was. */
export async function writeFile(handle: FileSystemFileHandle, text: string): Promise<void> {
  const stream = await handle.createWritable();
  await stream.write(text);
  await stream.close();
}
