import { createSimulation } from '../src/core/index.ts';
import { example, expect, test } from './support/editor.ts';

const windingRoad = JSON.parse(example('winding-road.json'));
const corners = windingRoad.paths[0].waypoints.map(({ x, y }) => [x, y]);

test('draw a path, watch an enemy walk it, export both formats and reopen them', async ({ editor, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await editor.newLevel();
  await editor.draw(...corners);
  await expect(editor.button('Pause')).toBeVisible();
  await editor.row(/× Grunt/).click();
  await editor.type('Count', 1);
  await editor.row(/^Grunt/).click();
  await editor.inspector.getByText('Look', { exact: true }).click();
  await editor.inspector.getByRole('radio', { name: 'circle' }).check();
  expect(await editor.points()).toEqual([corners]);

  const simulation = createSimulation(await editor.level());
  for (const tick of [200, 45, 431]) {
    await editor.scrubTo(tick);
    const { x, y } = simulation.enemiesAt(tick / 60);
    expect(await editor.enemyCentre()).toEqual([expect.closeTo(x[0], 1.5), expect.closeTo(y[0], 1.5)]);
  }

  const json = await editor.exportText('JSON');
  for (const format of ['JSON', 'XML']) {
    await editor.button('Export').click();
    await page.getByRole('radio', { name: format }).check();
    const file = await editor.downloadBy(() => editor.button('Download').click());
    expect(file.name).toMatch(new RegExp(`\\.${format}$`, 'i'));
    await editor.press('Escape');
    await editor.openExample('Patrol');
    await editor.drop({ [file.name]: file.bytes });
    await expect(page).toHaveTitle(/^Untitled level/);
    expect(await editor.exportText(format)).toBe(file.bytes.toString());
    expect(await editor.exportText('JSON')).toBe(json);
  }
});
