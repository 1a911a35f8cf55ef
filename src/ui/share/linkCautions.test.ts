import { expect, test } from 'vitest';
import { linkCautions } from './linkCautions.ts';

const link = (host: string, length = 100) => `https://${host}/#level=`.padEnd(length, 'a');

test('a short link to a public site needs no caution', () => {
  expect(linkCautions(link('example.com', 2000), false)).toEqual([]);
});

test.each([
  [link('localhost'), false, 'only work on this machine'],
  [link('192.168.0.7'), false, 'only work on this network'],
  [link('example.com', 2001), false, 'more than 2,000 characters'],
  [link('example.com'), true, 'The art is too large for a link'],
  ['', true, 'This level is too large for a link'],
])('caution %# is given alone', (given, isArtTooLarge, words) => {
  expect(linkCautions(given, isArtTooLarge)).toEqual([expect.stringContaining(words)]);
});
