import type { Locator } from '@playwright/test';
import { expect, test, type EditorPage } from './support/editor.ts';

type Box = { x: number; y: number; width: number; height: number };

const LAPTOP = { width: 1366, height: 650 };
const TOOL_KEYS = ['v', 'p', 'b', 'r', 'f', 'e', 'i', 't', 'm'];

const area = ({ width, height }: Pick<Box, 'width' | 'height'>) => width * height;
const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const boxOf = async (element: Locator) => (await element.boundingBox())!;

async function lanternPass(editor: EditorPage): Promise<Box> {
  const [[x, y], { zoom }] = [await editor.screen([-0.5, -0.5]), await editor.camera()];
  return { x, y, width: 24 * zoom, height: 13 * zoom };
}

/** Pairs of things on the canvas that lie on one another, the level among them. */
async function collisions(editor: EditorPage) {
  const islands = await editor.page
    .locator('.stage :is(.island, .toast, .next-step)')
    .evaluateAll((all) =>
      all
        .filter((island) => island.checkVisibility({ opacityProperty: true }))
        .map((island) => ({ name: island.className, box: island.getBoundingClientRect().toJSON() })),
    );
  const things = [...islands, { name: 'level', box: await lanternPass(editor) }];
  return things.flatMap((a, i) =>
    things.slice(0, i).flatMap((b) => (overlap(a.box, b.box) ? `${a.name} / ${b.name}` : [])),
  );
}

async function expectNothingCovered(editor: EditorPage) {
  for (const key of TOOL_KEYS) {
    await editor.press(key);
    await editor.hover([10, 1]);
    if (key === 't') await expect(editor.page.getByRole('group', { name: 'Heat legend' })).toBeVisible();
    expect(await collisions(editor), `with the tool ${key}`).toEqual([]);
  }
  await editor.press('t');
  await editor.drop({ 'empty.zip': Buffer.from(`504b0506${'00'.repeat(18)}`, 'hex') });
  await expect(editor.page.locator('.toast')).toBeVisible();
  expect(await collisions(editor), 'with a notice').toEqual([]);
  await editor.button('Dismiss').click();
}

test.use({ viewport: LAPTOP });

test('on a laptop the map has room, and nothing covers it or a tool', async ({ editor, page }) => {
  expect(area(await boxOf(editor.map))).toBeGreaterThanOrEqual(area(LAPTOP) / 2);
  expect(area(await lanternPass(editor))).toBeGreaterThanOrEqual(area(LAPTOP) / 3);
  await expect(editor.row('Splitters')).toBeInViewport({ ratio: 1 });
  await expectNothingCovered(editor);

  await page.setViewportSize({ width: 1024, height: 640 });
  await expect.poll(async () => (await editor.camera()).zoom).toBeLessThan(31);
  await expectNothingCovered(editor);
  await expect(editor.button('Export')).toBeInViewport({ ratio: 1 });
});

test('panels resize, fold and remember it, and the map stays fitted', async ({ editor, page }) => {
  const edge = (name: string) => page.getByRole('separator', { name: `Size of the ${name}` });
  const zoom = async () => (await editor.camera()).zoom;
  await page.evaluate(() => localStorage.setItem('marchline.dockHeight', '240'));
  await page.reload();
  await expect(edge('timeline')).toHaveAttribute('aria-valuenow', '240');
  await edge('timeline').press('ArrowDown');
  const { x } = await boxOf(edge('sidebar'));
  await page.mouse.move(x + 4, 100);
  await page.mouse.down();
  await page.mouse.move(x + 64, 100, { steps: 3 });
  await page.mouse.up();
  await edge('inspector').press('Enter');
  await editor.button('Paths').click();

  await page.reload();
  await expect(editor.button('Paths 4')).toHaveAttribute('aria-expanded', 'false');
  const arranged = { x: 186 + 60, y: 41, width: 1366 - 246, height: 650 - 41 - 216 };
  expect(await boxOf(editor.map)).toEqual(arranged);
  await expect.poll(zoom).toBe(24);
  await editor.press('q');
  await expect.poll(zoom).toBe(40);
  await expect(page.getByRole('navigation')).toBeHidden();
  await editor.press('q');
  await expect.poll(zoom).toBe(24);
  expect(await boxOf(editor.map)).toEqual(arranged);

  await editor.click([4, 2]);
  await editor.button('Show its fields').click();
  await expect(editor.field('X')).toHaveValue('4');
  await editor.press('q');
  await editor.menu('Waves', 'Add enemy');
  await expect(editor.field('Name')).toBeFocused();
});

test('the last of 200 waves and any of 10,000 waypoints can be reached', async ({ editor, page }) => {
  const waypoints = Array.from({ length: 10_000 }, (_, i) => ({ id: `p${i}`, x: i % 100, y: Math.floor(i / 100) }));
  const waves = Array.from({ length: 200 }, (_, i) => ({ id: `w${i}`, groups: [] }));
  await editor.open({
    name: 'Long',
    grid: { width: 100, height: 100 },
    paths: [{ id: 'a', name: 'Snake', waypoints }],
    waves,
  });
  await expect(editor.button('Add enemy')).toBeInViewport();
  await editor.row('Wave 1 ').hover();
  await page.mouse.wheel(0, 10_000);
  await expect(editor.row('Wave 200')).toBeInViewport();

  await editor.row('Snake').click();
  const list = editor.inspector.getByRole('listbox');
  await list.hover();
  await page.mouse.wheel(0, 24 * 5000);
  await list.getByRole('option', { name: '5003 2, 50' }).click();
  await expect(editor.field('Y')).toHaveValue('50');
  await editor.press('End');
  await expect(list.getByRole('option', { selected: true })).toHaveText('10000 99, 99 exit');
  await expect(list.getByRole('option', { selected: true })).toBeInViewport();
});

test('a low sidebar shows the heading of every list, which leads to its rows', async ({ editor, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const heading = (name: string) => page.getByRole('navigation', { name: 'Contents' }).getByRole('heading', { name });
  await expect(editor.row(/^Archer/).first()).not.toBeInViewport();
  await heading('Tower types').click();
  await expect(editor.row(/^Archer/).first()).toBeInViewport();
  for (const name of ['Paths', 'Waves', 'Enemies', 'Tower types', 'Plans', 'Markers'])
    await expect(heading(name)).toBeInViewport({ ratio: 0.9 });
  await heading('Tower types').click();
  await expect(editor.row(/^Archer/)).toHaveCount(0);
});
