// XML 1.0 has no way to write most control characters, or half a surrogate pair. They are written as _x0001_,
// as .NET's XmlConvert and Office files do, and an underscore that would be misread as such a code is _x005F_.

const FORBIDDEN = String.raw`[\0-\x08\x0B\x0C\x0E-\x1F\uD800-\uDFFF\uFFFE\uFFFF]`;
const CODE = '(?:000[0-8BCEF]|001[0-9A-F]|D[89A-F][0-9A-F]{2}|FFF[EF]|005F)';
const TO_ENCODE = new RegExp(`${FORBIDDEN}|_(?=x${CODE}(?:_|${FORBIDDEN}))`, 'gu');
const TO_DECODE = new RegExp(`_x(${CODE})_`, 'g');

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function encodeForbidden(text: string): string {
  return text.replace(
    TO_ENCODE,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

export function decodeForbidden(text: string): string {
  return text.includes('_x')
    ? text.replace(TO_DECODE, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    : text;
}

/** Tabs and line breaks are escaped too, since a parser turns raw ones into spaces. */
export function escapeMarkup(text: string): string {
  return text.replace(
    /[&<>"\t\n\r\x7F-\x9F\u2028\u2029]/g,
    (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`,
  );
}
