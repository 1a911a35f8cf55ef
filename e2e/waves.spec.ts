import { execFileSync } from 'node:child_process';
import type { Locator, Page } from '@playwright/test';
import { example, expect, FROZEN_SHOWCASE, test } from './support/editor.ts';

test.use({ startsBlank: true });

const line = (id: string, ...cells: number[][]) => ({
  id,
  name: id,
  waypoints: cells.map(([x, y], i) => ({ id: `${id}${i + 1}`, x, y })),
});
const straight = (group = {}) => ({
  name: 'Straight',
  paths: [line('road', [0, 4], [12, 4])],
  enemies: [{ id: 'blob', name: 'Blob', speed: 2, health: 60, bounty: 7, shape: 'circle' }],
  waves: [{ id: 'w1', groups: [{ id: 'g1', enemy: 'blob', path: 'road', count: 1, ...group }] }],
});

async function dragBySeconds(page: Page, handle: Locator, seconds: number) {
  const [zero, two] = await Promise.all(
    ['0:00', '0:02'].map((time) => page.locator('.ruler').getByText(time).boundingBox()),
  );
  const box = (await handle.boundingBox())!;
  const [x, y] = [box.x + 4, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + (seconds * (two!.x - zero!.x)) / 2, y, { steps: 4 });
  await page.mouse.up();
}

test('dragging a clip moves its enemy on the map and its delay in the export, in one undo step', async ({
  editor,
  page,
}) => {
  await editor.open(straight());
  await editor.scrubTo(300);
  expect(await editor.enemyCentre()).toEqual([expect.closeTo(10, 1.5), expect.closeTo(4, 1.5)]);
  await dragBySeconds(page, page.locator('.clip'), 3);
  expect(await editor.enemyCentre()).toEqual([expect.closeTo(4, 1.5), expect.closeTo(4, 1.5)]);
  expect((await editor.level()).waves[0].groups[0].delay).toBe(3);
  await editor.press('Control+z');
  await expect(editor.button('Undo')).toBeDisabled();
});

test('a clip’s edge changes its count, or with Alt its interval, and the keys do the same', async ({
  editor,
  page,
}) => {
  await editor.open(straight({ count: 3 }));
  await dragBySeconds(page, page.locator('.clip-edge'), 2);
  await page.keyboard.down('Alt');
  await dragBySeconds(page, page.locator('.clip-edge'), -2);
  await page.keyboard.up('Alt');
  await expect(editor.field('Count')).toHaveValue('5');
  await expect(editor.field('Interval')).toHaveValue('0.5');
  await editor.press('+', 'Shift+ArrowRight', 'ArrowRight', 'Alt+ArrowRight', 'Control+d');
  expect((await editor.level()).waves[0].groups).toMatchObject([
    { count: 6, delay: 1.1, interval: 0.55 },
    { count: 6 },
  ]);
});

test('waves are repeated with growth, and reordered by their grip', async ({ editor, page }) => {
  await editor.open(straight({ count: 2, interval: 0.5 }));
  await page.getByRole('option', { name: 'Wave 1' }).click();
  await editor.button('Repeat…').click();
  await editor.dialog.getByLabel('New waves').fill('2');
  await editor.dialog.getByLabel('Count').fill('50');
  await expect(editor.button('Add 2 waves')).toBeVisible();
  await editor.press('Enter');
  await dragBySeconds(page, page.locator('.wave-grip').first(), 12);
  const { waves } = await editor.level();
  expect(waves.map(({ groups: [group] }) => [group.count, group.healthFactor])).toEqual([
    [3, 1.1],
    [2, 1],
    [5, 1.21],
  ]);
});

test('clicking an enemy selects its group and tells how it is doing', async ({ editor }) => {
  await editor.open(straight());
  await editor.scrubTo(120);
  await editor.click([4, 4]);
  await expect(editor.inspector).toContainText('Health left60 of 60To the next waypoint8 cellsTo the exit4 s');
  await expect(editor.field('Count')).toHaveValue('1');
});

test('a tower kills, earns the bounty and brings the next wave forward, until towers are switched off', async ({
  editor,
  page,
}) => {
  const level = straight();
  await editor.open({ ...level, waves: [...level.waves, { groups: [{ enemy: 'blob', path: 'road' }] }] });
  await editor.press('t');
  await editor.click([1, 3]);
  await editor.button('Table').click();
  const second = page.getByRole('row').nth(2).locator('.figure');
  // Three shots of 20, half a second apart, from the moment of the spawn.
  await expect(second.first()).toHaveText('0:01.00');
  await editor.scrubTo(61);
  await expect(page.locator('.standing')).toContainText('7 gold');
  await editor.button('Playback and timeline').click();
  await page.getByRole('menuitemcheckbox', { name: 'Preview with towers' }).click();
  await expect(second.first()).toHaveText('0:06.00');
});

test('the wave table edits in place, and has the figures of `marchline report`', async ({ editor, page }) => {
  const report = JSON.parse(
    execFileSync(process.execPath, ['dist/lib/cli/main.js', 'report', FROZEN_SHOWCASE, '--json'], {
      encoding: 'utf8',
    }),
  );
  await editor.openFrozenShowcase();
  await editor.button('Table').click();
  const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(2).padStart(5, '0')}`;
  const expected = report.waves.flatMap((w) => [
    clock(w.start),
    clock(w.end),
    ...[w.enemies, w.health, w.killed, w.leaked, w.bounty, w.lives, w.gold].map((n) => String(Number(n.toFixed(2)))),
  ]);
  await expect(page.locator('td.figure')).toHaveText(expected);

  await page.getByRole('row').nth(2).locator('.figure').last().click();
  await expect(editor.field('Name')).toHaveValue(report.waves[1].name);

  await page.getByLabel('Name of wave 1', { exact: true }).fill('=SUM(A1)');
  const csv = await editor.downloadBy(() => editor.button('Save as CSV').click());
  expect(csv.bytes.toString()).toContain("'=SUM(A1)");
});

test('groups are made to arrive together', async ({ editor, page }) => {
  const long = line('long', [0, 0], [10, 0], [10, 4], [14, 4]);
  const short = line('short', [4, 8], [10, 8]);
  Object.assign(short.waypoints[1], { links: [{ to: 'long3' }] });
  await editor.open({
    ...straight(),
    paths: [long, short],
    waves: [{ groups: ['long', 'short'].map((path) => ({ enemy: 'blob', path })) }],
  });
  await page.locator('.clip').first().click();
  await page
    .locator('.clip')
    .last()
    .click({ modifiers: ['Shift'] });
  await editor.button('Set their delays').click();
  await expect(page.getByRole('timer')).toHaveText('0:07.00');
  expect((await editor.level()).waves[0].groups.map(({ delay }) => delay)).toEqual([0, 2]);
});

test('route figures follow a drag, and the chart gives exact values on hover', async ({ editor, page }) => {
  await editor.open(straight({ count: 3 }));
  await editor.pull([12, 4], [9, 4]);
  await expect(page.getByRole('list', { name: 'Routes' })).toContainText(/100% · 9 cells.*4\.5 s/);
  await page.mouse.up();
  const [four, chart] = [
    await page.locator('.ruler').getByText('0:04').boundingBox(),
    page.getByRole('group', { name: 'Pressure chart' }),
  ];
  await page.mouse.move(four!.x, (await chart.boundingBox())!.y + 30);
  await expect(chart.getByRole('status')).toContainText('3 alive180 health0 leaked3 × Blob');
});

test('an endless group, and the wave it holds back, say what they are', async ({ editor, page }) => {
  const level = JSON.parse(example('first-path.json'));
  await editor.open({ ...level, waves: [...level.waves, { groups: [{ enemy: 'runner', path: 'road' }] }] });
  await expect(page.locator('.wave-head')).toHaveText([/never ends/, /never starts/]);
});

test('a sprite stays centred on the path at any shape and zoom', async ({ editor, page }) => {
  const picture = await page.screenshot({ clip: { x: 0, y: 0, width: 201, height: 37 } });
  const level = straight();
  const sprite = `data:image/png;base64,${picture.toString('base64')}`;
  await editor.open({
    ...level,
    grid: { width: 16, height: 10, tileSize: 7 },
    enemies: [{ ...level.enemies[0], sprite, size: 2 }],
  });
  await editor.scrubTo(210);
  for (const keys of ['Control+0', 'Control+=', 'Control+=']) {
    await editor.press(keys);
    expect(await editor.enemyCentre()).toEqual([expect.closeTo(7, 1.5), expect.closeTo(4, 1.5)]);
  }
});

test('the verdict says whether the towers hold, and leads to the next leak', async ({ editor, page }) => {
  await editor.openFrozenShowcase();
  await editor.button('Holds with 3 lives').click();
  await expect(page.locator('.standing')).toContainText('10 lives');
  await expect(page.getByRole('timer')).not.toHaveText('0:00.00');
  await editor.row(/^Scouts/).click();
  await editor.row(/^The Warden/).click({ modifiers: ['Shift'] });
  await expect(editor.inspector).toContainText('Wave × 10');
  await editor.inspector.getByText('Scale by 10%').click();
  await editor.button('More health').click();
  await expect(editor.button(/^Lost in wave \d+$/)).toBeVisible();
});

test('a new enemy is named at once, Enter hands the keys back, and the next wave sends it', async ({
  editor,
  page,
}) => {
  await editor.open(straight());
  await editor.button('Add enemy').click();
  await expect(editor.field('Name')).toBeFocused();
  await page.keyboard.type('Bat\nw');
  await editor.button('Edit 10 × Bat').click();
  await editor.field('Count').click();
  await page.keyboard.type('4\n+');
  await expect(editor.field('Count')).toHaveValue('5');
});

test('an enemy’s id can be changed for the game, and its groups follow', async ({ editor }) => {
  await editor.openFrozenShowcase();
  await editor.row(/^Brute/).click();
  await editor.inspector.getByText('Id in the file').click();
  await editor.field('Id').fill('grunt');
  await expect(editor.inspector.getByRole('alert')).toHaveText('That id is in use');
  await editor.type('Id', 'ogre');
  await expect(editor.button('Undo change id')).toBeEnabled();
  const { enemies, waves } = await editor.level();
  expect([enemies[2].id, waves[3].groups[0].enemy]).toEqual(['ogre', 'ogre']);
});

test('a clip of one enemy is moved by any part of its icon', async ({ editor, page }) => {
  await editor.open(straight());
  for (const across of [0.1, 0.5, 0.95]) {
    const { x, y, width, height } = (await page.locator('.clip-label svg').boundingBox())!;
    await page.mouse.move(x + width * across, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 150, y + height / 2, { steps: 4 });
    await page.mouse.up();
    await expect(editor.field('Delay')).not.toHaveValue('0');
    await expect(editor.field('Count')).toHaveValue('1');
    await editor.press('Control+z');
  }
});

test('a wave that an endless one holds up is dragged in front of it', async ({ editor, page }) => {
  const level = straight();
  const waves = ['a', 'b', 'c'].map((id) => ({ id, groups: [{ enemy: 'blob', path: 'road', endless: id === 'b' }] }));
  await editor.open({ ...level, waves });
  await editor.press('z', 'z');
  await dragBySeconds(page, page.locator('.wave-grip').last(), -4);
  expect((await editor.level()).waves.map(({ id }) => id)).toEqual(['a', 'c', 'b']);
});

test('in a laptop’s dock a count is whole, the last of twelve groups is reached, and the playhead is found', async ({
  editor,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const group = { enemy: 'blob', path: 'road' };
  const crowd = [{ ...group, count: 1000, interval: 0 }, ...Array.from({ length: 11 }, () => group)];
  await editor.open({
    ...straight(),
    waves: [{ groups: crowd }, ...Array.from({ length: 99 }, () => ({ groups: [group] }))],
  });
  await expect(page.locator('.clip').first().getByText('1000')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('group', { name: 'Pressure chart' })).toHaveCount(0);
  await editor.press('Shift+W', ...crowd.map(() => 'ArrowDown'));
  await expect(page.locator('.clip').nth(11)).toBeInViewport({ ratio: 0.9 });

  await editor.row(/^Wave 100/).click();
  await expect(page.getByRole('option', { name: 'Wave 100' })).toBeInViewport();
  await editor.button('Scroll to the playhead').click();
  await expect(page.locator('.playhead')).toBeInViewport();
});
