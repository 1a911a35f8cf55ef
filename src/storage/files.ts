import { fileOpen } from 'browser-fs-access';
import { LIMITS } from '../level/limits.ts';

export function download(data: BlobPart, fileName: string, mimeType: string): void {
  const url = URL.createObjectURL(new Blob([data], { type: mimeType }));
  Object.assign(document.createElement('a'), { href: url, download: fileName }).click();
  // Some browsers start reading the blob only after their own save dialog.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function wasCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

/** Asks for a file. Any ending will do, since files are recognised by what is in them. */
export async function pickFile(): Promise<File | undefined> {
  try {
    return await fileOpen();
  } catch (error) {
    if (wasCancelled(error)) return undefined;
    throw error;
  }
}

/** A file's bytes, cut just past the size limit: enough for the reader to refuse it without loading it all. */
export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer());
}
