import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '../support/editor.ts';
import { GamePage } from '../support/game.ts';
import { skirmish } from '../support/sharing.ts';
import { downloadBy } from './download.ts';

test('a shared HTML file is played from a disk', async ({ editor, page }, testInfo) => {
  await editor.open(skirmish('Ford'));
  await editor.button('Share').click();
  const file = testInfo.outputPath('level.html');
  writeFileSync(file, (await downloadBy(editor, 'Download HTML')).bytes);

  await page.goto(pathToFileURL(file).href);
  const game = new GamePage(page);
  await game.build('Ford', [3, 1]);
  await game.button('Start').click();
  await game.expectEnd('You won');
  await expect(game.dialog).toContainText('1 kill.');
});
