import { expect, test } from 'vitest';
import { isLevelFile } from './isLevelFile.ts';

test.each([
  '{"format": "marchline", "version": 99}',
  '// Notes\n{"paths": [{"name": "}"}], "Format": "Marchlien"',
  "{format: 'marchline'}",
  '```json\n{"format": "marchline"}\n```',
  '{"fromat": "marchline"}',
  '{"format" "marchline"}',
  '{"format": "level", "version": 1, "grid": {}}',
  '<?xml version="1.0"?><!-- <routes> --><level version="1" format="marchline"><paths',
  '<level><format>marchline</format></level>',
])('%s is a level', (text) => {
  expect([isLevelFile(text), isLevelFile(Buffer.from(text, 'utf16le'))]).toEqual([true, true]);
});

test.each([
  '',
  '1,2\n3,4',
  '{"format": "marchline-routes", "version": 1, "grid": {}}',
  '<routes format="marchline" version="1"><grid/></routes>',
  '{"version": 1, "grid": [[0, 1]], "format": "rows"}',
  '{"source": {"format": "marchline"}, "points": [[0, 0]]}',
  '<level><point x="1" y="2"/></level>',
  '<map version="1.10"><properties><property name="format" value="marchline"/></properties></map>',
])('%s is not', (text) => {
  expect(isLevelFile(text)).toBe(false);
});
