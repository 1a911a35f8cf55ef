import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { violations } from './support/axe.ts';
import { expect, listedLevel, ROSTER, test } from './support/project.ts';

const [MEADOW, FORD, KEEP] = ['levels/meadow.json', 'levels/ford.json', 'levels/keep.json'];
const corner = (level) => [level.paths[0].waypoints[1].x, level.paths[0].waypoints[1].y];
const png = (red: number) => encode({ width: 1, height: 1, data: Uint8Array.of(red, 90, 40, 255) });

/** What a browser logs by itself for each request to a server that has stopped. */
function forgetFailedRequests(errors: string[]) {
  errors.splice(0, Infinity, ...errors.filter((text) => !text.startsWith('Failed to load resource')));
}

test.beforeEach(({ folder }) =>
  folder.make({
    [MEADOW]: listedLevel('Meadow', ['grunt', 'bat']),
    [FORD]: listedLevel('Ford'),
    [KEEP]: listedLevel('Keep', ['bat']),
  }),
);

test('edits reach the level, the roster and the exports, and other files keep their bytes', async ({
  folder,
  page,
}) => {
  const [manifest, ford, keep] = ['marchline.json', FORD, KEEP].map((file) => folder.text(file));
  const editor = await folder.open(page);
  await editor.drag([8, 2], [9, 3]);
  await folder.expectIn(MEADOW, corner).toEqual([9, 3]);
  await folder.expectIn('game/meadow.json', corner).toEqual([9, 3]);
  await expect(page.getByText(`Saved to ${MEADOW}`)).toBeVisible();
  expect(folder.json(MEADOW)).toMatchObject({ version: 2 });
  expect(folder.json(MEADOW).enemies).toBeUndefined();
  expect(folder.text('marchline.json')).toBe(manifest);

  const meadow = folder.text(MEADOW);
  await editor.row(/^Grunt/).click();
  await editor.type('Health', 75);
  await folder.expectIn('marchline.json', ({ enemies }) => enemies[0].health).toBe(75);
  await folder.expectIn('game/ford.json', ({ enemies }) => enemies).toMatchObject([{ id: 'grunt', health: 75 }]);
  expect([folder.text(MEADOW), folder.text(FORD)]).toEqual([meadow, ford]);

  await editor.inspector.getByText('Id in the file').click();
  await editor.type('Id', 'orc');
  await folder.expectIn(FORD, ({ waves }) => waves[0].groups[0].enemy).toBe('orc');
  await editor.button(/^Undo/).click();
  await folder.expectIn(FORD, ({ waves }) => waves[0].groups[0].enemy).toBe('grunt');
  expect(folder.text(KEEP)).toBe(keep);
});

test('a background is a file beside its level, and follows the artist', async ({ folder, page }) => {
  const editor = await folder.open(page);
  await editor.drop({ 'art.png': png(10) });
  await folder.expectIn(MEADOW, (level) => level.background?.image).toMatch(/^meadow-\w{8}\.png$/);
  const image = `levels/${folder.json(MEADOW).background.image}`;
  expect(readFileSync(join(folder.root, image)).equals(png(10))).toBe(true);

  folder.write({ [image]: png(200) });
  await expect(page.getByText('Updated with a change on disk.')).toBeVisible();
  await folder
    .expectIn('game/meadow.json', (level) => level.background?.image)
    .toBe(`data:image/png;base64,${Buffer.from(png(200)).toString('base64')}`);
});

test('a change on disk is an undo step, and a broken file is named and left alone', async ({ folder, page }) => {
  const editor = await folder.open(page);
  folder.write({ [MEADOW]: listedLevel('Long meadow') });
  await expect(page).toHaveTitle(/^Long meadow/);
  await editor.press('Control+z');
  await folder.expectIn(MEADOW, ({ name }) => name).toBe('Meadow');

  const sound = folder.text(MEADOW)!;
  const conflicted = sound.replace(/ {2}"gold".*\n/, '<<<<<<< HEAD\n$&=======\n  "gold": 5,\n>>>>>>> harder\n');
  const line = conflicted.split('\n').indexOf('<<<<<<< HEAD') + 1;
  folder.write({ [MEADOW]: conflicted });
  await expect(page.getByRole('alert')).toContainText(`${MEADOW}, line ${line}: A merge conflict starts here.`);
  await editor.drag([8, 2], [9, 3]);
  await expect(page.getByRole('alert')).toContainText('Your edits are kept');
  await expect(page.getByText('Not saved')).toBeVisible();
  expect(await violations(page)).toEqual([]);
  expect(folder.text(MEADOW)).toBe(conflicted);

  const resolved = sound.replace('"gold": 100', '"gold": 5');
  folder.write({ [MEADOW]: resolved });
  await expect(editor.dialog).toContainText('Yours is “Meadow (copy)”, in levels/meadow-copy.json.');
  await folder.expectIn('levels/meadow-copy.json', corner).toEqual([9, 3]);
  expect(folder.text(MEADOW)).toBe(resolved);
  expect(folder.json('marchline.json').levels).toEqual([MEADOW, 'levels/meadow-copy.json', FORD, KEEP]);
});

test('edits wait for a server that has stopped, even when their tab is closed', async ({
  folder,
  page,
  context,
  consoleErrors,
}) => {
  const editor = await folder.open(page);
  await folder.stop();
  await expect(page.getByRole('alert')).toContainText('Marchline’s server has stopped. Your edits are kept');
  await editor.drag([8, 2], [9, 3]);
  await folder.serve();
  await folder.expectIn(MEADOW, corner).toEqual([9, 3]);
  await expect(page.getByRole('alert')).toHaveCount(0);

  await folder.stop();
  await editor.row(/^Bat/).click();
  await editor.type('Health', 33);
  await editor.drag([9, 3], [10, 4]);
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => context.pages()).toHaveLength(0);
  folder.write({ 'marchline.json': { ...folder.json('marchline.json'), name: 'Renamed meanwhile' } });
  await folder.open(await context.newPage());
  await folder.expectIn(MEADOW, corner).toEqual([10, 4]);
  expect(folder.json('marchline.json')).toMatchObject({
    name: 'Renamed meanwhile',
    enemies: [ROSTER.enemies[0], { health: 33 }],
  });
  forgetFailedRequests(consoleErrors);
});

test('comments are not saved over unasked, and a deleted level can be kept', async ({ folder, page }) => {
  const commented = `// Do not make it easier.\n${folder.text(MEADOW)}`;
  folder.write({ [MEADOW]: commented });
  const editor = await folder.open(page);
  await editor.drag([8, 2], [9, 3]);
  await expect(page.getByRole('alert')).toContainText(`${MEADOW}, line 1: A comment is not written back.`);
  expect(folder.text(MEADOW)).toBe(commented);
  await editor.button('Save anyway').click();
  await expect(page.getByText(`Saved to ${MEADOW}`)).toBeVisible();

  rmSync(join(folder.root, MEADOW));
  await editor.button('Keep it').click();
  await folder.expectIn(MEADOW, corner).toEqual([9, 3]);
});

test('a level from outside joins the project, and the browser’s library stays apart', async ({ folder, page }) => {
  const editor = await folder.open(page);
  await editor.open({ ...listedLevel('Old bridge'), ...ROSTER, version: 1 });
  await folder.expectIn('marchline.json', ({ levels }) => levels.at(-1)).toBe('levels/old-bridge.json');
  expect(folder.json('levels/old-bridge.json').enemies).toBeUndefined();
  await page.reload();
  await expect(page).toHaveTitle(/^Old bridge/);

  await page.goto(new URL('/index.html', folder.address).href);
  await expect(page).toHaveTitle(/^Lantern Pass/);
});
