import { spawnSync } from 'node:child_process';
import { expect, test } from './support/editor.ts';

const MEGABYTE = 2 ** 20;

function marchline(input: string, ...args: string[]) {
  const command = ['--max-old-space-size=1024', 'dist/lib/cli/main.js', ...args];
  return spawnSync(process.execPath, command, { input, encoding: 'utf8', maxBuffer: 256 * MEGABYTE });
}

const json = (fields: string) => `{"format":"marchline","version":1,"grid":{"width":8,"height":8},${fields}}`;
const xml = (children: string) =>
  `<level format="marchline" version="1"><grid width="8" height="8"/>${children}</level>`;
const many = (count: number, part: (name: string) => string) =>
  Array.from({ length: count }, (_, index) => part(index.toString(36))).join('');

/** One path that begins with so many forks, each of which doubles its routes. */
function level({ forks = 0, waypoints = 2 * forks + 2, group = {} }) {
  const points = Array.from({ length: waypoints }, (_, i) => ({
    id: `p${i}`,
    x: i % 1000,
    y: Math.floor(i / 1000) * 2 + (i % 2),
    links: i < 2 * forks && i % 2 === 0 ? [{ to: `p${i + 2}` }] : undefined,
  }));
  const fields = {
    paths: [{ id: 'road', waypoints: points }],
    enemies: [{ id: 'grunt', speed: 2 }],
    waves: [{ groups: [{ enemy: 'grunt', path: 'road', ...group }] }],
  };
  return json(JSON.stringify(fields).slice(1, -1));
}

const REFUSED: [limit: string, format: string, file: () => string][] = [
  ['32 MB', 'JSON', () => json(`"name":"${'a'.repeat(32 * MEGABYTE)}"`)],
  ['64 levels', 'JSON', () => '['.repeat(30 * MEGABYTE)],
  ['64 levels', 'XML', () => '<a>'.repeat(10 * MEGABYTE)],
  ['1024 cells', 'JSON', () => json('"name":""').replace('8', '1025')],
  ['100,000 waypoints', 'JSON', () => level({ waypoints: 100_001 })],
  ['100,000 waypoints', 'XML', () => xml(`<path>${'<waypoint x="0" y="0"/>'.repeat(100_001)}</path>`)],
  ['1,000,000 enemies', 'JSON', () => level({ group: { count: 1e15 } })],
  ['1,000,000 objects', 'JSON', () => json(`"waves":[${'{},'.repeat(10 * MEGABYTE)}]`)],
  [
    '1,000,000 objects, list members and properties',
    'JSON',
    () => json(`"waves":[${`{"properties":{${many(1e5, (name) => `"${name}":1,`)}}},`.repeat(30)}]`),
  ],
  ['100,000 fields or properties', 'JSON', () => json(`"properties":{${many(3e6, (name) => `"${name}":1,`)}}`)],
  ['100,000 fields or properties', 'XML', () => xml(many(100_001, (name) => `<property name="${name}"/>`))],
  ['100,000 fields', 'XML', () => xml(`<path${many(3e6, (name) => ` a${name}=""`)}/>`)],
];

test.describe.configure({ timeout: 120_000 });

for (const [limit, format, file] of REFUSED) {
  test(`the command refuses ${format} past the limit of ${limit}`, () => {
    const { status, stdout, stderr } = marchline(file(), 'convert', '-', '-');
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(new RegExp(`^-:\\d+:\\d+: error: .*limit of ${limit}.*\n$`));
  });
}

for (const [limit, file] of [
  ['one hour', level({ group: { count: 5000 } })],
  ['1000 routes', level({ forks: 40 })],
]) {
  test(`a level past the limit of ${limit} is kept whole, and the commands name the limit`, () => {
    const saved = marchline(file, 'convert', '-', '-').stdout;
    expect(JSON.parse(saved)).toMatchObject(JSON.parse(file));
    const asXml = marchline(file, 'convert', '-', '-', '--to', 'xml').stdout;
    expect(marchline(asXml, 'convert', '-', '-').stdout).toBe(saved);

    expect(marchline(file, 'validate', '-').stderr).toContain(`limit of ${limit}`);
    const report = marchline(file, 'report', '-', '--json');
    expect(report.stderr).toContain(`limit of ${limit}`);
    expect(JSON.parse(report.stdout).routes.length).toBeLessThanOrEqual(1000);
    expect(marchline(file, 'trace', '-', '--at', '3600').status).toBe(0);
  });
}

test('trace refuses a time past one hour', () => {
  const result = marchline(level({}), 'trace', '-', '--at', '3601');
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('limit of one hour') });
});

test('a level at the limits of waypoints and enemies, with too many routes, fits the heap', () => {
  const file = level({ forks: 11, waypoints: 100_000, group: { count: 1_000_000, interval: 0.001 } });
  const result = marchline(file, 'validate', '-');
  expect(result).toMatchObject({ signal: null, stderr: expect.stringContaining('limit of 1000 routes') });
});

test('the editor names the limit and keeps the open level', async ({ editor, page }) => {
  await editor.drop({ 'huge.json': level({ group: { count: 1_000_001 } }) });
  await expect(editor.dialog).toContainText('limit of 1,000,000 enemies');
  await expect(page).toHaveTitle(/^Lantern Pass/);
});
