import { fillMissingIds } from '../../level/items.ts';
import { levelSchema, type Level } from '../../level/schema.ts';
import { formatByEnding, type ReadableFormat } from '../format.ts';
import { integrityFaults } from '../integrity.ts';
import { json } from '../json/index.ts';
import { formatPath, type Message, type Position, type ValuePath } from '../message.ts';
import { READERS } from '../registry.ts';
import { decode } from './decode.ts';
import { offsetFinder } from './locate.ts';
import { positionFinder } from './positions.ts';
import { Refusal, Report } from './report.ts';
import { ruleOf } from './scalars.ts';
import type { TreeNode } from './tree.ts';
import { validateTree } from './validate.ts';
import { checkVersion, migrate } from './version.ts';

export interface ReadOptions {
  /** Its ending is a hint, used only when the content does not show the format. */
  fileName?: string;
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

type OffsetOf = (path: ValuePath) => number;

/** Reads a level file of one of these formats: size, decode, parse, version, migrate, validate. */
function readAs(formats: readonly ReadableFormat[], input: Uint8Array | string, options: ReadOptions = {}): ReadResult {
  const report = new Report();
  let text = '';
  let format: ReadableFormat | undefined;
  let offsetOf: OffsetOf | undefined;
  let level: Level | undefined;
  try {
    text = decode(input, report);
    format = chooseFormat(formats, text, options.fileName ?? '');
    const parsed = format.reader.parse(text, report);
    const tree = migrate(parsed, checkVersion(parsed));
    offsetOf = offsetFinder(tree);
    level = toLevel(tree, offsetOf, report);
  } catch (error) {
    report.refuse(error instanceof Refusal ? error : new Refusal(`The file could not be read: ${String(error)}`));
  }
  const positionAt = positionFinder(text);
  return {
    level,
    format: format?.id,
    messages: report.messages(positionAt),
    locate: (path) => offsetOf && positionAt(offsetOf(path)),
  };
}

function chooseFormat(formats: readonly ReadableFormat[], text: string, fileName: string): ReadableFormat {
  if (text.trim() === '') throw new Refusal('The file is empty.');
  const format = formats.find(({ reader }) => reader.recognises(text)) ?? formatByEnding(formats, fileName);
  if (format) return format;
  throw new Refusal(`This is not a level file: it is not ${formats.map(({ label }) => label).join(' or ')}.`);
}

function toLevel(tree: TreeNode, offsetOf: OffsetOf, report: Report): Level | undefined {
  const data = validateTree(tree, report);
  for (const fault of integrityFaults(data)) report.error(offsetOf(fault.path), fault.text);
  if (report.errorCount > 0) return undefined;

  // The schema has the last word: it fills in the defaults and applies any rule that spans several fields.
  const { data: level, error } = levelSchema.safeParse(data, { error: ruleOf });
  for (const { path, message } of error?.issues ?? []) {
    report.error(offsetOf(path.filter((step) => typeof step !== 'symbol')), `${formatPath(path)} ${message}.`);
  }
  if (level) fillMissingIds(level);
  return level;
}

/** Reads a level file, JSON or XML. Never throws: whatever is wrong is in `messages`. */
export function readLevel(input: Uint8Array | string, options: ReadOptions = {}): ReadResult {
  return readAs(READERS, input, options);
}

/** Reads JSON that Marchline itself wrote, and no other format. */
export function readJson(input: Uint8Array | string): Level | undefined {
  return readAs([json], input).level;
}
