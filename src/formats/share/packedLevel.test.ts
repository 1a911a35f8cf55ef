import { readFileSync } from 'node:fs';
import { constants, deflateRawSync, deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeJson } from '../json/write.ts';
import { readLevel } from '../read/readLevel.ts';
import { arbitraryLevel } from '../testing/arbitraryLevel.ts';
import { example, jsonLevel, readClean } from '../testing/levels.ts';
import { randomBytes } from '../testing/otherFiles.ts';
import { holdsLevel, isLink, linkTo, LONGEST_PACKED } from './link.ts';
import { LINK_VERSION, packLevel, readLink, sealed } from './packedLevel.ts';

const SITE = 'https://example.com/marchline/';
const level = readClean(example('winding-road.json'));
const link = linkTo(SITE, 'level', packLevel(level).whole!);
const fragment = link.slice(SITE.length);
const linkOf = (file: string) => `#level=${sealed(deflateSync(file))}`;
const picture = (bytes: number) => `data:image/png;base64,${Buffer.from(randomBytes(bytes, 1)).toString('base64')}`;
const fixture = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

describe('a link', () => {
  test.each(Array.from({ length: LINK_VERSION }, (_, i) => i + 1))('of version %i still opens', (version) => {
    expect(readLink(fixture(`fixtures/version-${version}.txt`))).toEqual({
      level: readClean(fixture('../fixtures/version-2.json')),
      purpose: 'play',
      messages: [],
    });
  });

  test('gives back what the level’s file would', () => {
    fc.assert(
      fc.property(arbitraryLevel, (any) => {
        expect(readLink(`#level=${packLevel(any).whole}`).level).toEqual(readLevel(writeJson(any)).level);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test('holds a level file, without its defaults, that any zlib unpacks', () => {
    const file = inflateSync(Buffer.from(fragment.split('.')[2], 'base64url'));
    expect(readClean(file.toString())).toEqual(level);
    expect(file.toString()).not.toContain('"endless"');
  });

  test('leaves out the sender’s password, query and fragment', () => {
    expect(linkTo('https://me:secret@example.com/a/?token=1#old', 'play', 'x')).toBe('https://example.com/a/#play=x');
  });

  const wrapped = (between: string) => link.match(/.{1,37}/g)!.join(between);
  test.each([
    ['with a full stop', `${link}.`],
    ['in brackets', `(${link}).`],
    ['in angle brackets', `<${link}>`],
    ['in a sentence', `${link}, and tell me what you think. #td`],
    ['after other words', `#td Try this, it is #level 3: ${link}`],
    ['percent-encoded', encodeURIComponent(link)],
    ['percent-encoded twice', encodeURIComponent(encodeURIComponent(link))],
    ['with every mark encoded', link.replace(/[=._-]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)],
    ['wrapped', wrapped('\r\n')],
    ['wrapped, and made an address again', encodeURI(wrapped(' \n'))],
    ['quoted in a reply', wrapped('\n> ')],
    ['quoted from its first line', `You wrote:\n> > ${link.match(/.{1,11}/g)!.join('\n> > ')}`],
    ['with unseen breaks', encodeURI(wrapped('\u200B\u00AD'))],
    ['escaped for Markdown', link.replaceAll('_', '\\_')],
    ['with a query added', link.replace('#', '?utm_source=chat#')],
    ['with a query added at the end', `${link}?utm_source=chat`],
  ])('opens %s', (_, passedOn) => {
    expect(readLink(passedOn)).toEqual({ level, purpose: 'level', messages: [] });
  });

  test('is known for one when it is pasted after words, or quoted and wrapped anywhere', () => {
    expect(isLink(`Try this: ${link}`)).toBe(true);
    for (let width = 1; width < 80; width++)
      expect(isLink(link.replace(new RegExp(`.{1,${width}}`, 'g'), '> $&\r\n')), `${width}`).toBe(true);
  });

  test('that is cut anywhere says so', () => {
    for (let length = 2; length < fragment.length; length++) {
      const cut = fragment.slice(0, length);
      expect(holdsLevel(cut), cut).toBe(true);
      for (const end of ['', '…', '...']) expect(readLink(cut + end).failure, cut).toMatch(/^The link is cut short/);
    }
    const length = fragment.split('.')[1];
    expect(readLink(fragment.slice(0, `#level=1.${length}.`.length + 100)).failure).toContain(
      `only 100 of the level’s ${length} characters are there`,
    );
  });

  test('with any one character changed, dropped or doubled does not open', () => {
    // But for the equals sign, which carries nothing, and the last digit, after which anything may follow.
    for (let at = 1; at < fragment.length - 2; at++) {
      if (fragment[at] === '=') continue;
      for (const put of [fragment[at] === 'A' ? 'B' : 'A', '', fragment[at].repeat(2)]) {
        const edited = fragment.slice(0, at) + put + fragment.slice(at + 1);
        expect(holdsLevel(edited)).toBe(true);
        const cause = at > 13 && at < fragment.length - 20 ? /^The link was changed/ : /^The link /;
        expect(readLink(edited).failure, edited).toMatch(cause);
      }
    }
  });

  test('of a newer version, or with a newer level, says so', () => {
    expect(readLink('#play=2.anything')).toMatchObject({
      failure: expect.stringContaining('version 2, from a newer Marchline'),
      isNewer: true,
    });
    expect(readLink(linkOf('{"format":"marchline","version":99}')).messages).toEqual([
      { severity: 'error', text: expect.stringContaining('version 99, from a newer Marchline') },
    ]);
  });

  test('whose checksum fits data that is none is refused', () => {
    expect(readLink(`#level=${sealed(Uint8Array.of(0x78, 0x9c, 7, 7, 7, 7, 7, 7, 7))}`).failure).toMatch(/was changed/);
  });
});

describe('the limits', () => {
  test('apply to the unpacked level', () => {
    const read = readLink(linkOf('{"format":"marchline","version":1,"grid":{"width":2000,"height":2}}'));
    expect(read.level).toBeUndefined();
    expect(read.messages[0].text).toContain('past the limit of 1024 cells a side');
  });

  test('stop the unpacking, before the damage at the end of a gigabyte is reached', () => {
    const megabyte = deflateRawSync(Buffer.alloc(2 ** 20, ' '), { finishFlush: constants.Z_FULL_FLUSH });
    const bytes = Buffer.concat([Buffer.of(0x78, 0x9c), ...Array(1024).fill(megabyte), Buffer.alloc(9, 7)]);
    expect(readLink(`#level=${sealed(bytes)}`).failure).toBe(
      'The level in the link is past the limit of 32 MB when unpacked.',
    );
  });

  test('leave small art in, and offer the level without it', () => {
    const enemies = level.enemies.map((enemy) => ({ ...enemy, sprite: picture(500) }));
    const { whole, withoutArt } = packLevel({ ...level, enemies });
    expect(readLink(`#level=${whole}`).level.enemies).toEqual(enemies);
    expect(readLink(`#level=${withoutArt}`).level).toEqual(level);
    expect(packLevel(level).withoutArt).toBeUndefined();
  });

  test.each([0.76, 5])('leave out art of %f times a link’s length', (times) => {
    const background = { image: picture(LONGEST_PACKED * times), x: 0, y: 0, opacity: 1 };
    expect(packLevel({ ...level, background })).toEqual({ withoutArt: packLevel(level).whole });
  });

  test('give no link for a level that is too large by itself', () => {
    expect(packLevel({ ...level, properties: { notes: picture(LONGEST_PACKED) } })).toEqual({});
  });
});

test('an anchor is no level, and a file that mentions a link is no link', () => {
  expect(['', '#', '#top', '#levels', '#_=_'].filter(holdsLevel)).toEqual([]);
  expect([link, ` <${link}>`, encodeURIComponent(link)].map(isLink)).toEqual([true, true, true]);
  expect([SITE, jsonLevel(`"name": "${link}"`), `<level name="${link}"/>`].filter(isLink)).toEqual([]);
});
