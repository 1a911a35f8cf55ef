import { formatCount } from '../../formats/message.ts';
import { audienceOf } from '../../formats/share/audience.ts';
import { LONGEST_CHAT_LINK, LONGEST_PACKED } from '../../formats/share/link.ts';

const OTHERS = 'Others can paste it onto the map of their own Marchline, or play the HTML file.';

/** What the sender should know of a link, which is empty where none could be made. */
export function linkCautions(link: string, isArtTooLarge: boolean): string[] {
  const tooLarge = `is too large for a link, which holds up to ${formatCount(LONGEST_PACKED)} characters`;
  if (!link) return [`This level ${tooLarge}. Send the HTML file, or the level’s file from Export.`];
  const audience = audienceOf(link);
  return [
    isArtTooLarge && `The art ${tooLarge}. This link has no background or sprites, and the HTML file has them all.`,
    audience === 'machine' && `This link will only work on this machine. ${OTHERS}`,
    audience === 'network' && `This link will only work on this network. ${OTHERS}`,
    link.length > LONGEST_CHAT_LINK &&
      `It is too long for some chat programs, which take no more than ${formatCount(LONGEST_CHAT_LINK)} characters.`,
  ].filter((caution) => caution !== false);
}
