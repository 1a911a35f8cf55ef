// Four bytes a character still fits the 255 bytes that file systems allow.
const LONGEST_STEM = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/;

/** "Two ways round" and "json" give "two-ways-round.json". Letters of every script are kept. */
export function fileNameFor(levelName: string, extension: string): string {
  const words = levelName
    .toLowerCase()
    .normalize('NFC')
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  const stem = Array.from(words?.join('-') ?? 'level')
    .slice(0, LONGEST_STEM)
    .join('')
    .replace(/-$/, '');
  return `${WINDOWS_DEVICE.test(stem) ? `${stem}-level` : stem}.${extension}`;
}
