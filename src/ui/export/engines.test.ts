import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { WRITERS } from '../../formats/registry.ts';
import { ENGINES } from './engines.ts';

it.each(ENGINES)('$name gets the files and coordinates that its sample expects', ({ level, runtime, sample }) => {
  const text = readFileSync(`public/${sample.url}`, 'utf8');
  const { units, origin, yAxis } = level.coordinates ?? {};
  const coordinates = units ? `${units === 'pixels' ? `pixels, ${origin}` : 'cells'}, y ${yAxis}` : '';
  for (const part of [level.name, coordinates, runtime.name]) expect(text).toContain(part);
  expect(level.name.split('.')[1]).toBe(WRITERS.find(({ id }) => id === level.format)?.extension);
});

it('suggests only exports that exist', () => {
  const known = WRITERS.map(({ family, syntax }) => [family.name, syntax]);
  expect(known).toEqual(expect.arrayContaining(ENGINES.flatMap(({ suited }) => Object.entries(suited))));
});
