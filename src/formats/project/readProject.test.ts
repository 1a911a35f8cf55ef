import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PROJECT_VERSION } from '../../level/project/schema.ts';
import { levelOf, projectFile, projectOf } from '../../level/project/testing/campaign.ts';
import { readProject } from './readProject.ts';
import { writeListedLevel, writeProject } from './writeProject.ts';

const text = (levels: string[], more = {}) =>
  JSON.stringify(projectFile(levels, { enemies: [], ...more }), undefined, 1);

test.each(Array.from({ length: PROJECT_VERSION }, (_, i) => i + 1))(
  'a project of version %i opens whole',
  (version) => {
    const frozen = readFileSync(new URL(`fixtures/project-${version}.json`, import.meta.url), 'utf8');
    const { project, messages, loss } = readProject(frozen);
    expect([messages, loss]).toEqual([[], undefined]);
    expect(writeProject(project!)).toBe(frozen);
  },
);

test('a project as people type it reads as a clean one', () => {
  const typed = `\uFEFF{ "Format": "Marchline-Project", "version": "1", "Levels": [".\\\\levels\\\\a.json",],\r\n "exports": [{ "to": "Routes_JSON", "folder": "./game/", "Y_Axis": "UP" }] }`;
  expect(readProject(typed)).toMatchObject({
    messages: [],
    project: { levels: ['levels/a.json'], exports: [{ to: 'routes-json', folder: 'game', yAxis: 'up' }] },
  });
});

test.each([
  [text(['../a.json']), "6: levels[0] must be a relative path that stays inside the project's folder"],
  [text(['/etc/a.json']), '6: levels[0] must be a relative path'],
  [text(['C:\\a.json']), '6: levels[0] must be a relative path'],
  [text(['a.json', './a.json']), '7: levels[1] lists "a.json" a second time.'],
  [text(['marchline.json']), '6: levels[0] must name a level file.'],
  [
    text([], { towerTypes: [], exports: [{ to: 'json', folder: 'a/../..' }] }),
    '11: exports[0].folder must be a relative',
  ],
  [text([], { towerTypes: [], exports: [{ to: 'yaml', folder: '.' }] }), '10: exports[0].to must be one of json, xml'],
  [text([], { enemies: [{ id: 'a', speed: 'fast' }] }), '9: enemies[0].speed must be a number'],
  [text([], { enemies: [1, 2].map((speed) => ({ id: 'a', speed })) }), '12: enemies[1] repeats the id "a"'],
  [text([], { version: 2 }), '3: The project is version 2, from a newer Marchline.'],
  [text([], { format: 'marchline' }), '2: This is not a project'],
  [text(Array.from({ length: 1001 }, (_, i) => `${i}.json`)), '1006: levels[1000] is past the limit of 1000 levels'],
])('a fault is named with its line: %#', (file, said) => {
  const { project, messages } = readProject(file);
  expect(project).toBeUndefined();
  expect(`${messages[0].line}: ${messages[0].text}`).toContain(said);
});

test('a listed level is version 2 just when it relies on its project', () => {
  const { enemies, towerTypes } = projectOf();
  const versionOf = (own, roster) => JSON.parse(writeListedLevel(own, roster, 'json').text).version;
  const whole = levelOf('Ford', ['grunt'], { enemies: [enemies[0]], towerTypes });
  expect(versionOf(whole, { enemies, towerTypes })).toBe(1);
  expect(versionOf({ ...whole, enemies: [] }, { enemies, towerTypes })).toBe(2);
  expect(versionOf({ ...whole, towerTypes: [], towers: [] }, { enemies, towerTypes })).toBe(2);
  expect(versionOf({ ...whole, background: { image: 'a.png', x: 0, y: 0, opacity: 1 } }, { enemies, towerTypes })).toBe(
    2,
  );
});
