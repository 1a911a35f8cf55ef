import type { Loss } from '../message.ts';
import { READERS } from '../readers.ts';
import { decode } from './decode.ts';
import { levelInText } from './levelInText.ts';
import { positionFinder } from './positions.ts';
import { Report } from './report.ts';

/** For a level file that opens: the first thing in it that saving its level over it would destroy. */
export function firstLoss(bytes: Uint8Array): Loss | undefined {
  const report = new Report();
  const text = decode(bytes, report);
  const positionAt = positionFinder(text);
  const unread = text.indexOf('\uFFFD');
  if (unread >= 0 && report.messages(positionAt).length > 0)
    report.passOver(unread, () => 'Bytes that are not UTF-8 could not be read.');
  const format = READERS.find(({ reader }) => reader.recognises(text));
  if (format) levelInText(text, format.reader, report);
  return report.placedLoss(positionAt);
}
