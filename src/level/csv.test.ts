import { expect, test } from 'vitest';
import { toCsv } from './csv.ts';

test.each([
  ['Boss', 'Boss'],
  ['a,"b"\nc', '"a,""b""\nc"'],
  ['=1+1', "'=1+1"],
  [' @sum', "' @sum"],
  ['-2', "'-2"],
  ['a;+1', `"a;'+1"`],
])('%j stays text, and numbers stay numbers', (name, written) => {
  expect(toCsv([[name, -2]])).toBe(`\uFEFF${written},-2\r\n`);
});
