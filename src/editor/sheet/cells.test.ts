import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { textCell } from '../../formats/sheets/cellText.ts';
import { seriesOf } from './series.ts';
import { blockIn, tabbedText } from './tabbedText.ts';

describe('a series', () => {
  it.each([
    [['5'], '5 5 5 5'],
    [['5', '10'], '0 15 20 25'],
    [['1', '1.1'], '0.9 1.2 1.3 1.4'],
    [['0.3', '0.2'], '0.4 0.1 0 -0.1'],
    [['1', '1', '2'], '2 2 1 1'],
    [['R08', 'R09'], 'R07 R10 R11 R12'],
    [['a1', 'b2'], 'b2 a1 b2 a1'],
  ])('from %j is %s', (texts, expected) => {
    expect([-1, 2, 3, 4].map(seriesOf(texts)).join(' ')).toBe(expected);
  });
});

describe('tab-separated text', () => {
  it.each([
    ['a\tb\r\nc\td\r\n', 'a|b/c|d'],
    ['"two\nlines"\t"say ""hi"""', 'two\nlines|say "hi"'],
    ['"Big" Bob\t5\n5" gun\t6', '"Big" Bob|5/5" gun|6'],
    ['a\tb\nc', 'a|b/c|'],
    ['\r\n', ''],
  ])('reads %j', (text, expected) => {
    expect(
      blockIn(text)
        .map((row) => row.join('|'))
        .join('/'),
    ).toBe(expected);
  });

  it('guards text that a spreadsheet would run, and leaves a negative number a number', () => {
    expect(tabbedText([['=1+1', '@a', '-2+3', '-2.5']])).toBe(`"'=1+1"\t"'@a"\t"'-2+3"\t-2.5`);
  });

  it('brings back whatever cells can hold', () => {
    const cell = fc.string({ unit: fc.constantFrom(...`=+-@'";\t\n a1\\`.split('')), maxLength: 5 }).map(textCell);
    const block = fc.integer({ min: 1, max: 3 }).chain((width) => {
      return fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 3 });
    });
    fc.assert(
      fc.property(block, (cells) => {
        expect(blockIn(tabbedText(cells))).toEqual(cells);
      }),
      { seed: 15, numRuns: 1000 },
    );
  });
});
