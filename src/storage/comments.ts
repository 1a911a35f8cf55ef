import { stripComments } from 'jsonc-parser';
import { decode } from '../formats/read/decode.ts';
import { Report } from '../formats/read/report.ts';
import type { FileLink } from './database.ts';
import { unlessThrown } from './unlessThrown.ts';

const XML_CDATA = /<!\[CDATA\[[^]*?(?:\]\]>|$)/g;

/** A level has no place for comments, so writing one over this file would lose them. */
export function hasComments(bytes: Uint8Array, format: FileLink['format']): boolean {
  const text = unlessThrown(() => decode(bytes, new Report())) ?? '';
  return format === 'xml' ? text.replace(XML_CDATA, '').includes('<!--') : stripComments(text) !== text;
}
