import { expect, test } from './support/editor.ts';
import type { EditorPage } from './support/editor.ts';

const road = [
  { x: 0, y: 4 },
  { x: 14, y: 4 },
];

/** One tower against so many enemies, on a road that ends in (14, 4). */
function siege(count: number, interval: number, speed = 1) {
  return {
    name: 'Siege',
    paths: [{ id: 'road', waypoints: road }],
    enemies: [{ id: 'blob', speed }],
    waves: [{ groups: [{ enemy: 'blob', path: 'road', count, interval }] }],
    towerTypes: [{ id: 'bow', range: 2, damage: 10, rate: 2 }],
    towers: [{ type: 'bow', x: 7, y: 3 }],
  };
}

/** Keeps the page's messages from reaching its workers until `release`, as if the jobs were very slow. */
async function holdWorkers({ page }: EditorPage) {
  await page.evaluate(() => {
    const postMessage = Reflect.get(Worker.prototype, 'postMessage');
    const held = [];
    Worker.prototype.postMessage = function (...message) {
      held.push(() => postMessage.apply(this, message));
    };
    window['release'] = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  return () => page.evaluate(() => window['release']());
}

const settled = ({ page }: EditorPage) => page.locator('.standing:not([data-stale])');

test('on Lantern Pass the battle follows a waypoint that is held', async ({ editor }) => {
  await editor.openFrozenShowcase();
  await editor.scrubTo(900);
  await expect(settled(editor)).toContainText('140 gold');
  await editor.pull([4, 2], [10, 0]);
  await expect(settled(editor)).toContainText('110 gold');
  const held = await editor.enemyCentre();
  await editor.page.mouse.up();
  expect(held).not.toBeNull();
  expect(await editor.enemyCentre()).toEqual(held);
});

test('a heavy battle is marked as catching up, and does so while the pointer is held', async ({ editor, page }) => {
  await editor.open(siege(60_000, 0.05));
  await expect(settled(editor)).toBeVisible();
  await editor.scrubTo(150_000);
  await expect.poll(() => editor.enemyCentre()).toEqual([expect.any(Number), expect.closeTo(4, 0)]);
  const release = await holdWorkers(editor);
  // The mark goes again by itself, so it is noted when it comes.
  await page.locator('.activity').evaluate((island) => {
    const note = () => (window['marked'] ||= island.textContent.includes('Catching up…'));
    new MutationObserver(note).observe(island, { childList: true });
  });
  await editor.pull([14, 4], [14, 8]);
  await expect.poll(() => page.evaluate(() => window['marked'])).toBe(true);
  await release();
  await expect(page.getByText('Catching up…')).toBeHidden();
  const [x, y] = await editor.enemyCentre();
  expect(y).toBeCloseTo(4 + (x * 4) / 14, 0.5);
});

test('a long battle shows its progress, and can be stopped and started again', async ({ editor, page }) => {
  await editor.open(siege(1_000_000, 0.003, 0.05));
  const progress = page.getByRole('progressbar', { name: 'Working out the battle' });
  await expect(progress).toHaveAttribute('value', /^0\.\d*[1-9]/);
  await editor.button('Stop working out the battle').click();
  await expect(page.getByText('Working out the battle was stopped.')).toBeVisible();
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
  await editor.button('Try again').click();
  await expect(progress).toBeVisible();
  await editor.row(/× blob/).click();
  await editor.type('Count', 3);
  await expect(settled(editor)).toBeVisible();
  await expect(progress).toBeHidden();
});

test('a slow export offers nothing stale, and a slow import can be stopped', async ({ editor, page }) => {
  await editor.button('Export').click();
  await expect(editor.dialog.getByLabel('File text')).toHaveValue(/^\{/);
  const release = await holdWorkers(editor);
  await editor.dialog.getByRole('radio', { name: 'XML', exact: true }).check();
  await expect(editor.dialog.getByRole('progressbar', { name: 'Writing the file' })).toBeVisible();
  await expect(editor.button('Download')).toBeDisabled();
  await release();
  await expect(editor.dialog.getByLabel('File text')).toHaveValue(/^<\?xml/);
  await editor.press('Escape');

  await holdWorkers(editor);
  await editor.drop({ 'road.csv': 'x,y\n0,0\n3,0' });
  await editor.button('Stop reading road.csv').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(editor.dialog).toHaveCount(0);
  await expect(page).toHaveTitle(/^Lantern Pass/);
});

test('a worker that cannot start gives a message, and editing and saving go on', async ({
  editor,
  page,
  consoleErrors,
}) => {
  await page.context().route('**/worker-*.js', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('alert').filter({ hasText: 'Working out the battle failed.' })).toBeVisible();
  await editor.newLevel();
  await editor.draw([1, 1], [6, 1]);
  await expect(page.locator('.save-status.saved')).toBeVisible();
  await editor.scrubTo(60);
  expect(await editor.enemyCentre()).not.toBeNull();

  await page.context().unroute('**/worker-*.js');
  await editor.button('Try again').click();
  await expect(settled(editor)).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(consoleErrors.splice(0).filter((text) => !text.includes('ERR_FAILED'))).toEqual([]);
});

test('a paused map catches up by itself while the figures are still being worked out', async ({ editor, page }) => {
  await editor.open(siege(60_000, 0.05));
  await editor.scrubTo(150_000);
  await expect(settled(editor)).toBeVisible();
  await holdWorkers(editor);
  await editor.drag([14, 4], [14, 8]);
  await expect.poll(() => editor.enemyCentre()).not.toBeNull();
  await expect(page.getByText('Catching up…')).toBeHidden();
  await expect(settled(editor)).toHaveCount(0);
});

test('a table and an import that are asked for before their work is done are the ones asked for', async ({
  editor,
  page,
}) => {
  await editor.open(siege(3, 1));
  await editor.button('Table').click();
  let release = await holdWorkers(editor);
  await editor.drag([14, 4], [14, 8]);
  await editor.button('Save as CSV').click();
  await editor.newLevel();
  expect((await editor.downloadBy(release)).name).toBe('siege-waves.csv');

  await editor.drop({ 'road.csv': 'x,y\n16,16\n208,16\n208,176' });
  await expect(editor.button('Import')).toBeEnabled();
  release = await holdWorkers(editor);
  await editor.dialog.getByLabel('Tile size').fill('16');
  await editor.press('Enter');
  await release();
  await expect(page).toHaveTitle(/^road/i);
  expect((await editor.points())[0][1]).toEqual([12.5, 0.5]);
});
