import { filetypename } from 'magic-bytes.js';

export interface FileKind {
  /** With its article, such as `a PDF document`. */
  name: string;
  advice?: string;
  /** Such a file may hold nothing but printable characters. */
  looksLikeText?: boolean;
}

const UNPACK = 'Unpack it first.';
const AS_XLSX = 'Save it as XLSX or CSV, and open that.';
const AS_PLAIN_TEXT = 'Save it as plain text, and open that.';

/** By the library's names for them. Of kinds that start with the same bytes, the first is the one to assume. */
const KINDS: [types: string, kind: FileKind][] = [
  ['pdf', { name: 'a PDF document', looksLikeText: true }],
  ['ps', { name: 'a PostScript document', looksLikeText: true }],
  ['rtf', { name: 'a Rich Text document', advice: AS_PLAIN_TEXT, looksLikeText: true }],
  ['ttf otf woff woff2', { name: 'a font' }],
  ['png', { name: 'a PNG image' }],
  ['jpg', { name: 'a JPEG image' }],
  ['gif', { name: 'a GIF image' }],
  ['webp', { name: 'a WebP image' }],
  ['psd', { name: 'a Photoshop image' }],
  ['bmp tif tiff ico heif avif exr', { name: 'an image', advice: 'A background must be a PNG, JPEG, WebP or GIF.' }],
  ['zip', { name: 'a zip archive', advice: UNPACK }],
  ['gz bz2 xz 7z rar tar cab', { name: 'an archive', advice: UNPACK }],
  ['msg', { name: 'an Office document' }],
  ['xlsx', { name: 'a spreadsheet', advice: 'If it has a password, remove that. Or save its sheet as CSV.' }],
  ['ods', { name: 'an OpenDocument spreadsheet', advice: AS_XLSX }],
  ['xls', { name: 'an Excel 97–2003 spreadsheet', advice: AS_XLSX }],
  ['docx odt doc', { name: 'a word processor document', advice: AS_PLAIN_TEXT }],
  ['pptx odp ppt', { name: 'a presentation' }],
  ['exe ELF Mach-O wasm jar apk', { name: 'a program' }],
  ['wav mp3 flac ogg oga mid aiff', { name: 'a sound' }],
  ['mp4 mov avi mkv webm ogv', { name: 'a video' }],
  ['sqlite', { name: 'an SQLite database' }],
];

const GODOT_BINARY = {
  name: 'a binary Godot scene or resource',
  advice: 'In Godot, save it as .tscn or .tres, and open that.',
};
const UNITY_BINARY = {
  name: 'a binary Unity file',
  advice: 'In Unity, set Project Settings › Editor › Asset Serialization to Force Text, save it, and open it again.',
};

/** The library knows neither. Unity's has no mark, but starts with zeros and soon names its version. */
function engineFileOf(head: Uint8Array, fileName: string): FileKind | undefined {
  const start = String.fromCharCode(...head.subarray(0, 80));
  if (/^RS[RC]C/.test(start)) return GODOT_BINARY;
  const isUnitys = /\d\.\d+\.\d+[abfp]\d/.test(start) || /\.(unity|prefab)$/i.test(fileName);
  return head[0] === 0 && head[1]! < 16 && isUnitys ? UNITY_BINARY : undefined;
}

/** What a file's first bytes say that it is. Its ending only tells apart kinds that start alike, as .zip and .xlsx do. */
export function fileKindOf(head: Uint8Array, fileName = ''): FileKind | undefined {
  const possible = filetypename(head);
  const byEnding = possible.filter((type) => fileName.toLowerCase().endsWith(`.${type}`));
  return engineFileOf(head, fileName) ?? kindAmong(byEnding) ?? kindAmong(possible);
}

function kindAmong(possible: string[]): FileKind | undefined {
  return KINDS.find(([types]) => types.split(' ').some((type) => possible.includes(type)))?.[1];
}
