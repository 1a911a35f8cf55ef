import { isTooLarge } from '../size.ts';
import { decode } from './decode.ts';
import { fileKindOf, type FileKind } from './fileKind.ts';
import { positionFinder } from './positions.ts';
import { CutShort, PlacedRefusal, Refusal, Report, SoleRefusal } from './report.ts';

const HEAD = 4096;
const LFS_POINTER = 'version https://git-lfs.github.com/spec/';
/** Text has no use for any other control. One random byte in ten is such another. */
const TEXT_CONTROLS = '\t\n\v\f\r\x1A\x1B';
const MOST_CONTROLS = 0.02;
/** Damage to such a file is for its parser to place. */
const MARKUP_START = /^\s*(\{\s*"[\w$]+"\s*:|<\?xml\s)/;

/** The text of a file that someone handed over. Refuses one that is empty or is no text, and says what it is. */
export function fileText(input: Uint8Array | string, report: Report, fileName?: string): string {
  const head = typeof input === 'string' ? new TextEncoder().encode(input.slice(0, HEAD)) : input.subarray(0, HEAD);
  const kind = fileKindOf(head, fileName);
  let text: string;
  try {
    text = decode(input, report);
  } catch (refusal) {
    if (endsWithinCharacter(input)) throw new CutShort('it ends in the middle of a character', 0);
    // Wide text is full of zeros, so they prove nothing here.
    throw isBinary(String.fromCharCode(...head.filter(Boolean)), kind) ? notText(kind) : refusal;
  }
  if (isBinary(text.slice(0, HEAD), kind)) throw notText(kind);
  if (text.startsWith(LFS_POINTER))
    throw new SoleRefusal('This is only a Git LFS pointer to the file. Fetch the file itself with "git lfs pull".');
  const conflict = text.search(/^<{7} /m);
  if (conflict >= 0 && /^>{7} /m.test(text))
    throw new PlacedRefusal('A merge conflict starts here. Resolve it first.', positionFinder(text)(conflict));
  if (text.trim() !== '') return text;
  const isZeros = head.length > 1 && head.every((byte) => byte === 0);
  throw isZeros ? notText({ name: 'a file filled with zeros' }) : new Refusal('The file is empty.');
}

function isBinary(head: string, kind: FileKind | undefined): boolean {
  const controls = head.split('').filter((unit) => unit < ' ' && !TEXT_CONTROLS.includes(unit)).length;
  // Some marks are as short as "BM", which could as well start a text.
  if (kind) return kind.looksLikeText ?? controls > 0;
  return controls > Math.max(1, MOST_CONTROLS * head.length) && !MARKUP_START.test(head);
}

function notText({ name, advice }: FileKind = { name: 'binary data of no known kind' }): Refusal {
  return new SoleRefusal(`This is ${name}, not a level or any other plain text.${advice ? ` ${advice}` : ''}`);
}

/** Whether bytes that cannot be decoded would be text without their last few. */
function endsWithinCharacter(input: Uint8Array | string): boolean {
  if (typeof input === 'string' || isTooLarge(input)) return false;
  return [1, 2, 3].some((cut) => {
    try {
      return !isBinary(decode(input.subarray(0, -cut), new Report()).slice(0, HEAD), undefined);
    } catch {
      return false;
    }
  });
}
