import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newLevel } from '../../level/create.ts';
import { arbitraryText } from '../testing/arbitraryLevel.ts';
import { writePage } from './page.ts';

const player = { script: 'play("$&")', scriptHash: 'hash', style: 'p{}', icon: 'data:,', licences: '<me>' };
const tagsOf = (page: string) => page.match(/<[^\s>]*/g);
const MARKUP = [
  '</script>',
  '</SCRIPT ',
  '<!--',
  '<script>',
  '-->',
  '</title>',
  '$&',
  "$'",
  '\u2028',
  '&lt;',
  '\uD800',
];

test('whatever a level says, its page has the same elements, and holds the level whole', () => {
  const tags = tagsOf(writePage(newLevel(), player));
  const texts = fc.array(fc.oneof(fc.constantFrom(...MARKUP), arbitraryText)).map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      const level = { ...newLevel(), name: text, properties: { [`a${text}`]: text } };
      const page = Buffer.from(writePage(level, player)).toString();
      expect(tagsOf(page)).toEqual(tags);
      expect(JSON.parse(/application\/json">(.*)<\/script>/.exec(page)![1])).toEqual(level);
      expect(page).toContain('<script>play("$&")</script>');
    }),
    { seed: 1 },
  );
});
