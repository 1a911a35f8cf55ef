import { quote } from '../message.ts';
import { CutShort, neverClosed, Refusal, SoleRefusal } from '../read/report.ts';

/** An "&" that starts no reference of XML's own, whole or cut. The other choices pass over the places where one may stand. */
const STRAY_AMPERSAND =
  /<!--[^]*?(?:-->|$)|<\?[^]*?(?:\?>|$)|<![^]*|(&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);|#?\w*$))/g;

/** Words and places a fault that saxes met on reading from `start` to `end`. It often notices one only further on. */
export function syntaxError(message: string, text: string, start: number, end: number, lastClosed: string): Refusal {
  const refusal = (cause: string, offset: number): Refusal => new Refusal(`Not valid XML: ${cause}.`, offset);
  if (/^\s*<(!doctype html|html)\b/i.test(text))
    return new SoleRefusal('This is a web page. If it shows the file, download the raw file instead.');
  const read = text.slice(start, end);
  if (message.startsWith('text data'))
    return refusal('there is text outside the root element', start + Math.max(0, read.search(/[^\s<](?<=(^|>)\s*.)/)));
  for (const { 1: stray, index } of read.matchAll(STRAY_AMPERSAND))
    if (stray) return refusal('write "&" as "&amp;". Declared entities are not expanded', start + index);
  if (message.startsWith('unexpected close'))
    return refusal(`the end tag of ${quote(lastClosed)} is missing`, text.lastIndexOf('<', end - 1));
  if (message.startsWith('disallowed character.') && read.endsWith('<'))
    return refusal('a value lacks its closing quote, or holds a "<" that must be written "&lt;"', end - 1);
  const unclosed = end === text.length ? /<!--(?![^]*?-->)|<!\[CDATA\[/.exec(read) : null;
  if (unclosed) return neverClosed(unclosed[0], start + unclosed.index);
  // The message may end in a name of any length.
  const cause = message.slice(0, 120).replace(/\.$/, '');
  if (cause.startsWith('unclosed tag'))
    return new CutShort(`it ends inside the element ${quote(cause.replace(/^.*?: /, ''))}`, end);
  if (/^(unexpected end|document must)/.test(cause)) return new CutShort('it ends before its root element does', end);
  return refusal(cause, cause.includes('entity') ? text.lastIndexOf('&', end - 1) : end - 1);
}
