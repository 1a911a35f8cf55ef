import { quote } from '../message.ts';
import { isTooLarge, TOO_LARGE } from '../size.ts';
import { Refusal, type Report } from './report.ts';

/** A file's text, with no byte-order mark and with `\n` for every line break. */
export function decode(input: Uint8Array | string, report: Report): string {
  if (isTooLarge(input)) throw new Refusal(TOO_LARGE);
  if (typeof input === 'string') return tidy(input);
  const encoding = wideEncoding(input) ?? declaredEncoding(input) ?? 'utf-8';
  const text = decodeStrictly(input, encoding);
  if (text !== undefined) return tidy(text);
  if (encoding !== 'utf-8')
    throw new Refusal(`The file is not valid ${encoding.toUpperCase()} text. Save it as UTF-8.`);

  // Older Windows programs save in their code page and do not say so.
  const asUtf8 = tidy(new TextDecoder().decode(input));
  const firstBadByte = asUtf8.indexOf('\uFFFD');
  if (/[^\0-\x7F\uFFFD]/.test(asUtf8) || hasUtf8Mark(input)) {
    report.warn(firstBadByte, () => 'The file has bytes that are not UTF-8, first here. They were read as "\uFFFD".');
    return asUtf8;
  }
  report.warn(firstBadByte, () => 'The file is not UTF-8, so it was read as Windows-1252. Check the letters here.');
  return tidy(decodeStrictly(input, 'windows-1252') ?? asUtf8);
}

function tidy(text: string): string {
  let end = text.length;
  // Programs that write out a whole buffer leave zeros at the end, and DOS tools a Ctrl+Z.
  while (text[end - 1] === '\0' || text[end - 1] === '\x1A') end--;
  return text
    .slice(0, end)
    .replace(/^\uFEFF+/, '')
    .split('\r\n')
    .join('\n')
    .split('\r')
    .join('\n');
}

function hasUtf8Mark(bytes: Uint8Array): boolean {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
}

/** A level starts with an ASCII character, so UTF-16 shows in the first two bytes even without a mark. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  const [first, second, third, fourth] = bytes;
  if (
    (first === 0 && second === 0 && fourth) ||
    (first && third === 0 && fourth === 0 && (second === 0 || second === 0xfe))
  ) {
    throw new Refusal('The file is UTF-32 or is not text. Save it as UTF-8.');
  }
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

function declaredEncoding(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  const label = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)/.exec(head)?.[1];
  // .NET declares UTF-16 and then saves UTF-8. A declaration that reads as ASCII cannot be in a wide encoding.
  if (label === undefined || /^(utf|ucs|unicode)/i.test(label)) return undefined;
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new Refusal(`The file declares the unknown encoding ${quote(label)}. Save it as UTF-8.`);
  }
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1 and loses "€" and curly quotes.
    return decoder.decode(bytes, { stream: encoding === 'windows-1252' });
  } catch {
    return undefined;
  }
}
