import type { Level } from '../../level/schema.ts';
import { formatByEnding, type ReadableFormat } from '../format.ts';
import type { Message, Position } from '../message.ts';
import { READERS } from '../readers.ts';
import { fileText } from './fileText.ts';
import { levelInText, type OffsetOf } from './levelInText.ts';
import { positionFinder } from './positions.ts';
import { Refusal, Report } from './report.ts';

export interface ReadOptions {
  /** Its ending is a hint, used only when the content does not show the format. */
  fileName?: string;
  /** Lets an image be a relative path, as in a project. The level then holds the path as it is written. */
  imagePaths?: boolean;
}

export interface ReadResult {
  /** With every default and id filled in. Undefined when any message is an error. */
  level: Level | undefined;
  /** `json` or `xml`. Undefined when the file is neither. */
  format: string | undefined;
  messages: Message[];
  /** Where a value such as `['paths', 0, 'name']` is written, or else the nearest object around it. */
  locate: (path: (string | number)[]) => Position | undefined;
}

/** Reads a level file, JSON or XML. Never throws: whatever is wrong is in `messages`. */
export function readLevel(input: Uint8Array | string, options: ReadOptions = {}): ReadResult {
  const report = new Report();
  let text = '';
  let format: ReadableFormat | undefined;
  let offsetOf: OffsetOf | undefined;
  let level: Level | undefined;
  try {
    text = fileText(input, report, options.fileName);
    format = chooseFormat(text, options.fileName ?? '');
    ({ level, offsetOf } = levelInText(text, format.reader, report, options.imagePaths));
  } catch (error) {
    report.refuse(error);
  }
  const positionAt = positionFinder(text);
  return {
    level,
    format: format?.id,
    messages: report.messages(positionAt),
    locate: (path) => offsetOf && positionAt(offsetOf(path)),
  };
}

function chooseFormat(text: string, fileName: string): ReadableFormat {
  const format = READERS.find(({ reader }) => reader.recognises(text)) ?? formatByEnding(READERS, fileName);
  if (format) return format;
  throw new Refusal(`This is not a level file: it is not ${READERS.map(({ label }) => label).join(' or ')}.`);
}
