import { isLevelFile as holdsLevel } from '../formats/read/isLevelFile.ts';
import { readLevel as read, type ReadResult } from '../formats/read/readLevel.ts';
import type { Level } from '../level/schema.ts';
import { traceRoad as trace } from '../level/trace/index.ts';
import { bytesOf } from '../formats/size.ts';
import { surveyFile } from '../formats/import/surveyFile.ts';
import type { Message } from '../formats/message.ts';
import { flipImage as flip } from '../formats/art/flipImage.ts';
import type { Flips } from '../level/edits/transform.ts';
import { browserCodec } from './imageCodec.ts';
import { changedParts } from './changedParts.ts';

// Each export is a job.

export { writeLevel } from '../formats/write/writeLevel.ts';
export { packLevel, readLink } from '../formats/share/packedLevel.ts';
export { isSheetFile, previewSheets } from './sheetImport.ts';
export { unzip } from './unzip.ts';
export { areMaps, imagesOf } from './mapFiles.ts';
export { previewImport } from './importing.ts';
export { isMapOf, previewUpdate } from './updating.ts';

export async function isLevelFile(file: Blob): Promise<boolean> {
  return holdsLevel(await bytesOf(file));
}

/** Why a file cannot be imported on its own. Nothing, if it can. */
export async function importFaults(file: File): Promise<Message[]> {
  const { messages } = surveyFile(await bytesOf(file), { fileName: file.name });
  return messages.filter(({ severity }) => severity === 'error');
}

export async function readLevel(file: File): Promise<Omit<ReadResult, 'locate'>> {
  const { level, format, messages } = read(await bytesOf(file), { fileName: file.name });
  return { level, format, messages };
}

export function traceRoad(level: Level): { changes: Partial<Level>; pathIds: string[]; notes: string[] } {
  const { level: traced, pathIds, notes } = trace(level);
  return { changes: changedParts(level, traced), pathIds, notes };
}

export function flipImage(dataUrl: string, flips: Flips): Promise<string> {
  return flip(dataUrl, flips, browserCodec);
}
