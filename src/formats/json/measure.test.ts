import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryLevel } from '../testing/arbitraryLevel.ts';
import { measuresOf } from './measure.ts';
import { writeJson } from './write.ts';

function itemsIn(value, key = '') {
  if (typeof value !== 'object') return 0;
  const countsScalars = Array.isArray(value) || key === 'properties';
  return Object.entries(value).reduce((sum, [name, part]) => sum + (itemsIn(part, name) || Number(countsScalars)), 1);
}

test('measures the very file that would be written', () => {
  fc.assert(
    fc.property(arbitraryLevel, (level) => {
      const text = writeJson(level);
      expect(measuresOf(level)).toMatchObject({ fileBytes: Buffer.byteLength(text), items: itemsIn(JSON.parse(text)) });
    }),
    { seed: 12, numRuns: 200 },
  );
});
