import { expect, test, type EditorPage } from './support/editor.ts';
import { EVERY_EFFECT } from './support/everyEffect.ts';

test.use({ startsBlank: true });

// After a wanted change of looks, run this file with --update-snapshots and look at each new picture.

const LEVEL = {
  name: 'Pictures',
  grid: { width: 12, height: 7 },
  tiles: {
    types: [
      { symbol: '.', name: 'Grass', color: '#6aa35a', walkable: false, buildable: true },
      { symbol: '#', name: 'Road', color: '#d6b981', walkable: true, buildable: false },
      { symbol: '~', name: 'Water', color: '#4d9bc9', walkable: false, buildable: false },
    ],
    rows: [
      '..........~~',
      '...######..~',
      '...#....#...',
      '####.~~.####',
      '...#....#...',
      '...######...',
      '~~..........',
    ],
  },
  paths: [
    {
      id: 'road',
      waypoints: [
        { x: 0, y: 3 },
        { x: 3, y: 3, links: [{ to: 'south' }] },
        { x: 3, y: 1 },
        { x: 8, y: 1 },
        { x: 8, y: 3, id: 'merge' },
        { x: 11, y: 3 },
      ],
    },
    {
      id: 'detour',
      waypoints: [
        { x: 3, y: 5, id: 'south' },
        { x: 8, y: 5, links: [{ to: 'merge' }] },
      ],
    },
  ],
  enemies: [{ id: 'grunt', speed: 2, health: 100 }],
  waves: [{ groups: [{ enemy: 'grunt', path: 'road', count: 8, interval: 0.7 }] }],
  towerTypes: [{ id: 'gun', range: 2, damage: 25, rate: 1 }],
  towers: [
    { type: 'gun', x: 4, y: 2 },
    { type: 'gun', x: 7, y: 4 },
  ],
};

/** Opens the level on a map of a fixed size with nothing over it, so that no change to the panels alters a picture. */
async function show(editor: EditorPage, changes = {}) {
  await editor.map.evaluate((map) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.stage *, .map::after { visibility: hidden } .map, .map * { visibility: visible !important }');
    document.adoptedStyleSheets = [sheet];
    Object.assign(map.style, { width: '640px', height: '440px' });
  });
  await expect(editor.map.locator('canvas').first()).toHaveCSS('width', '640px');
  await editor.open({ ...LEVEL, ...changes });
}

async function expectPicture({ page, map }: EditorPage, name: string) {
  await expect(page.locator('.standing:not([data-stale])')).toBeVisible();
  // Room for text and edges to be smoothed differently, but less than one enemy or tower covers.
  await expect(map).toHaveScreenshot(`${name}.png`, { threshold: 0.1, maxDiffPixels: 200 });
}

test.use({ colorScheme: 'dark' });

test('terrain with paths, a fork and towers', async ({ editor }) => {
  await show(editor);
  await expectPicture(editor, 'terrain');
});

test('enemies under fire at a paused tick', async ({ editor }) => {
  await show(editor);
  await editor.scrubTo(280);
  await expectPicture(editor, 'battle');
});

test('shots, a splash, a chain, frost, flames, flyers, a healer, children and upgraded towers', async ({ editor }) => {
  await show(editor, EVERY_EFFECT);
  await editor.scrubTo(550);
  await expectPicture(editor, 'effects');
});

test('a paused picture is the same however the playhead came there', async ({ editor, page }) => {
  const pictureAt = async (tick: number) => {
    await editor.scrubTo(tick);
    await editor.enemyCentre();
    return editor.map
      .locator('canvas')
      .nth(1)
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  };
  await show(editor, EVERY_EFFECT);
  await expect(page.locator('.standing:not([data-stale])')).toBeVisible();
  const sought = await pictureAt(550);
  for (const tick of [520, 535, 545, 549]) expect(await pictureAt(tick)).not.toBe(sought);
  expect(await pictureAt(550)).toBe(sought);
});

test('a child that is clicked is named', async ({ editor }) => {
  await editor.open(EVERY_EFFECT);
  await editor.scrubTo(550);
  await editor.click([9.1, 5.3]);
  await expect(editor.inspector).toContainText('From enemy 1 of this groupChildSplinterHealth left70 of 90');
});

test('the heat map while placing a tower', async ({ editor }) => {
  await show(editor);
  await editor.press('t');
  await expectPicture(editor, 'heat');
});

test.describe(() => {
  test.use({ colorScheme: 'light' });

  test('the light theme, with no terrain to hide it', async ({ editor }) => {
    await show(editor, { tiles: undefined });
    await expectPicture(editor, 'light');
  });
});
