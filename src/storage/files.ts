import { fileOpen } from 'browser-fs-access';
/** A file, with the means to write back to it where the browser gives them. */
export type OpenedFile = File & { handle?: FileSystemFileHandle };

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

function unlessCancelled(error: unknown): undefined {
  if (error instanceof DOMException && error.name === 'AbortError') return undefined;
  throw error;
}

/** Asks for files. Any ending will do, since files are recognised by what is in them. */
export async function pickFiles(): Promise<OpenedFile[]> {
  return (await fileOpen({ multiple: true }).catch(unlessCancelled)) ?? [];
}

export function pickFile(): Promise<File | undefined> {
  return fileOpen().catch(unlessCancelled);
}

/** Must be called during the drop or paste event, after which the browser empties the transfer. */
export function filesOf(transfer: DataTransfer): Promise<OpenedFile[]> {
  const items: DroppedItem[] = [...transfer.items].filter((item) => item.kind === 'file');
  return Promise.all(
    items.map(async (item) => {
      const file = item.getAsFile()!;
      const handle = isSecureContext ? await item.getAsFileSystemHandle?.().catch(() => null) : null;
      return handle?.kind === 'file' ? Object.assign(file, { handle: handle as FileSystemFileHandle }) : file;
    }),
  );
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

export async function isZip(file: Blob): Promise<boolean> {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(await file.slice(0, 4).text());
}
