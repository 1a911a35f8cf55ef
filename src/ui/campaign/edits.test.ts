import { expect, test } from 'vitest';
import { levelOf, projectOf } from '../../level/project/testing/campaign.ts';
import { withTracked } from '../../storage/project/workingCopy.ts';
import { fileUnderName, withAdded, withDuplicate, withRenamed } from './edits.ts';
import { exportRefusal, tidyExport } from './exportRules.ts';
import { openProject } from './testing/openProject.ts';

test('a level’s file is named after it, and never takes another’s name', async () => {
  const { storage } = await openProject([levelOf('Meadow'), levelOf('Ford')]);
  await storage.fetchAll();
  const copy = withDuplicate(withAdded(storage.copy, '../FORD'), 'meadow.json');
  expect(copy.project.value.levels).toEqual(['meadow.json', 'meadow-2.json', 'ford.json', 'ford-2.json']);
  expect(copy.levels.get('ford-2.json')!.value!.enemies).toEqual([]);
  const files = ['Ford!', 'Meadow', 'Old mill'].map((name) => fileUnderName(copy, 'ford-2.json', name));
  expect(files).toEqual(['ford-2.json', 'meadow-3.json', 'old-mill.json']);
});

test('a rename does not get round the question about a file’s comments', async () => {
  const { copy } = (await openProject([levelOf('Ford')])).storage;
  const commented = withTracked(copy, 'ford.json', { ...copy.levels.get('ford.json')!, loss: { text: 'A comment.' } });
  expect([...withRenamed(commented, 'ford.json', 'Marsh', true).levels]).toMatchObject([
    ['ford.json', { value: { name: 'Marsh' }, loss: { text: 'A comment.' } }],
  ]);
});

test.each([
  ['json', ' ', /Type a folder/],
  ['json', '/srv/game', /must be inside/],
  ['json', 'C:\\game', /must be inside/],
  ['json', 'a/../../b', /must be inside/],
  ['routes-json', './Levels/', /land on levels\/ford.json/],
  ['routes-json', 'game', /land on the JSON export/],
  ['json', '.git', /^\.git is a hidden folder/],
  ['json', 'art\\.cache/levels', /^\.cache is a hidden folder/],
  ['xml', './art/../game', /^$/],
  ['tmx', 'art', /land on art\/ford.tmx/],
  ['xml', 'game', /^$/],
])('an export of %s into "%s"', (to, folder, refusal) => {
  const project = projectOf({
    levels: ['levels/ford.json'],
    maps: [{ level: 'levels/ford.json', file: 'art/ford.tmx' }],
  });
  expect(exportRefusal(project, project.exports, { to, folder }) ?? '').toMatch(refusal);
});

test('an export is stored as the project’s reader would give it back', () => {
  expect(tidyExport({ to: 'json', folder: ' ./ ', yAxis: 'up' })).toEqual({ to: 'json', folder: '.' });
});
