import { expect, test } from 'vitest';
import { levelFile, projectFile } from '../../level/project/testing/campaign.ts';
import { projectFolder } from '../testing/projectFolder.ts';
import { Folder } from './Folder.ts';
import { ProjectFiles } from './ProjectFiles.ts';
import { unlistedLevels } from './unlistedLevels.ts';

test('offers the levels that are not listed, but no export and none whose export would clash', async () => {
  const levels = ['levels/meadow', 'levels/ford', 'drafts/keep', 'old/Meadow', 'game/meadow', 'game/ford', 'game/gone'];
  const { at } = projectFolder({
    'marchline.json': projectFile(['levels/meadow.json'], { exports: [{ to: 'json', folder: 'game' }] }),
    'package.json': { name: 'game' },
    ...Object.fromEntries(levels.map((path) => [`${path}.json`, levelFile(path)])),
  });
  expect(await unlistedLevels(new ProjectFiles(await Folder.at(at())))).toEqual([
    'drafts/keep.json',
    'levels/ford.json',
  ]);
});
