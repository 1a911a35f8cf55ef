import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { BRANCHING_LEVELS, PLAIN_LEVELS } from './support/movementLevels.ts';
import { attempt, EXAMPLES, inProject, marchline } from './support/programs.ts';

const EVERY_FIELD = inProject('src/formats/fixtures/version-1.json');
const LEVELS = {
  ...Object.fromEntries(EXAMPLES.map(({ name, file }) => [name, JSON.parse(readFileSync(file, 'utf8'))])),
  ...BRANCHING_LEVELS,
  'every field': JSON.parse(readFileSync(EVERY_FIELD, 'utf8')),
  'every field of version 2': JSON.parse(readFileSync(inProject('src/formats/fixtures/version-2.json'), 'utf8')),
  'no content': { format: 'marchline', version: 1, grid: { width: 1, height: 1 } },
  'awkward text and numbers': {
    ...PLAIN_LEVELS['one point'],
    name: '<\u0001]]>\n',
    gold: 1e21,
    tiles: { types: [{ symbol: '\u0001' }, { symbol: '🏰' }], rows: [' 🏰 '] },
  },
};

function validate(xml: string, schema: string) {
  const file = test.info().outputPath('export.xml');
  writeFileSync(file, xml);
  return attempt('xmllint', '--noout', '--nonet', '--schema', inProject(`public/schemas/${schema}`), file);
}

for (const [format, schema, ownFault] of [
  ['xml', 'level.xsd', ['color="#777777"', 'color="#77"']],
  ['routes-xml', 'routes.xsd', [' routes="', ' routes="-1 ']],
] as const) {
  test(`xmllint accepts ${format} exports by ${schema}`, () => {
    for (const [name, level] of Object.entries(LEVELS)) {
      const file = test.info().outputPath('level.json');
      writeFileSync(file, JSON.stringify(level));
      const { status, stderr } = validate(marchline('convert', file, '-', '--to', format), schema);
      expect(status, `${name}: ${stderr}`).toBe(0);
    }
  });

  test(`xmllint rejects bad files by ${schema}`, () => {
    const good = marchline('convert', EVERY_FIELD, '-', '--to', format);
    for (const [from, to] of [
      ['wait="0.5"', 'wait="0,5"'],
      ['wait="0.5"', 'wait="-1"'],
      ['movement="snap"', 'movement="hop"'],
      ['version="1" ', 'version="3" '],
      [/<grid .*/, ''],
      ['<tiles>', '<tiles colour="red">'],
      ownFault,
    ]) {
      expect(validate(good.replace(from, to), schema).stderr, String(from)).toContain('Schemas validity error');
    }
  });
}
