import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLevel, writeLevel } from '../index.ts';
import { readClean } from '../testing/levels.ts';

const RUNS = { seed: 5, numRuns: 150 };
const TOKEN = /"[^"\n]*"|[\w.-]+|\s+|[^]/gu;
const STRAYS = [
  'null true [] {} "" -1 0 1e999 1e-999 0.5 "1,250" "NaN" "__proto__" "constructor" __proto__ "\\ud800"',
  '/* // <!-- <![CDATA[ ]]> &amp; &#0; &x; <a/> <property/> <?x?> xmlns: é 🏰',
].flatMap((kind) => kind.split(' '));

// The frozen fixtures hold the fields of each version, in far fewer bytes than the examples do.
const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');
const samples = ['version-1', 'version-2', 'version-2-curves'].flatMap((name) =>
  ['json', 'xml'].map((format) => ({ name, format, text: writeLevel(readClean(fixture(name)), format).text })),
);

/** Up to three places where a few parts are cut out, put in or replaced. */
function mutated<T>(parts: T[], stray: fc.Arbitrary<T>) {
  const place = fc.noBias(fc.nat(parts.length));
  const edit = fc.tuple(place, fc.constantFrom(0, 1, 1, 1, 2, 12, parts.length), fc.array(stray, { maxLength: 2 }));
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((all, [at, removed, added]) => all.toSpliced(at, removed, ...added), parts));
}

function expectLevelOrLocatedError(input: Uint8Array | string) {
  const { level, messages } = readLevel(input);
  expect(messages.some(({ severity }) => severity === 'error')).toBe(level === undefined);
  for (const { line, column, text } of messages) {
    expect(Math.min(line!, column!)).toBeGreaterThan(0);
    expect(Math.max(line!, column!)).toBeLessThanOrEqual(input.length + 1);
    // These are the words for an exception that no reader expected.
    expect(text).not.toContain('could not be read');
  }
  if (!level) return;
  const saved = writeLevel(level, 'json').text;
  expect(writeLevel(readLevel(saved).level!, 'json').text).toBe(saved);
}

describe.each(samples)('$name as $format gives a level or a located error', { timeout: 60_000 }, ({ text }) => {
  test.each(['utf8', 'utf16le'] as const)('with damaged bytes in %s', (encoding) => {
    const files = mutated([...Buffer.from(text, encoding)], fc.nat(255)).map((bytes) => Uint8Array.from(bytes));
    fc.assert(fc.property(files, expectLevelOrLocatedError), RUNS);
  });

  test('with damaged tokens', () => {
    const tokens = text.match(TOKEN)!;
    const files = mutated(tokens, fc.oneof(fc.constantFrom(...tokens), fc.constantFrom(...STRAYS)));
    fc.assert(
      fc.property(
        files.map((parts) => parts.join('')),
        expectLevelOrLocatedError,
      ),
      RUNS,
    );
  });

  test('with one value swapped for another', () => {
    const values = [...text.matchAll(/(?<=": |=)("[^"\n]*"|[\w.-]+)/g)];
    const strays = fc.constantFrom(
      ...STRAYS,
      ...STRAYS.map((stray) => `"${stray}"`),
      ...values.map(([value]) => value),
    );
    const files = fc
      .tuple(fc.constantFrom(...values), strays)
      .map(([old, value]) => text.slice(0, old.index) + value + text.slice(old.index + old[0].length));
    fc.assert(fc.property(files, expectLevelOrLocatedError), RUNS);
  });
});
