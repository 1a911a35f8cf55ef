import { decode } from 'fast-png';
import { expect, test, type EditorPage } from './support/editor.ts';

test.use({ startsBlank: true });

const slot = (x: number, y: number) => ({ kind: 'slot', x, y });
const FORD = {
  name: 'Ford',
  version: 2,
  paths: [{ id: 'road', waypoints: [0, 15].map((x) => ({ x, y: 5 })) }],
  enemies: [{ id: 'orc', speed: 1 }],
  waves: [{ groups: [{ enemy: 'orc', path: 'road' }] }],
  towerTypes: [{ id: 'archer', name: 'Archer', range: 2.5, damage: 1, rate: 1 }],
};

async function markersOf(editor: EditorPage) {
  const { markers = [] } = await editor.level();
  return markers.map(({ id: _id, ...marker }) => marker);
}

test('markers are placed, resized, named and given a kind of one’s own', async ({ editor, page }) => {
  await editor.open(FORD);
  await expect(page.getByRole('heading', { name: 'Markers' })).toHaveCount(0);
  await editor.button('Marker tool').click();
  await editor.click([3, 3]);
  await editor.button('Zone').click();
  await editor.drag([6, 1], [9, 3]);
  await editor.drag([9.5, 3.5], [11.5, 7.5]);
  await editor.type('Name', 'Marsh');
  await editor.button('Type a kind of your own').click();
  await page.keyboard.type('shrine');
  await editor.press('Enter');
  await editor.click([8, 2]);
  await expect(editor.row('shrine')).toHaveAttribute('aria-pressed', 'true');
  expect(await markersOf(editor)).toEqual([
    slot(3, 3),
    { kind: 'zone', name: 'Marsh', x: 8.5, y: 4, width: 6, height: 7 },
    { kind: 'shrine', x: 8, y: 2 },
  ]);
});

test('the keyboard alone places a slot and a rectangle', async ({ editor }) => {
  await editor.open(FORD);
  await editor.map.focus();
  await editor.press('d', 'ArrowRight', 'ArrowUp', 'Enter', 'ArrowRight', 'ArrowRight');
  await editor.press('Shift+Enter', 'ArrowRight', 'ArrowUp', 'Enter');
  expect(await markersOf(editor)).toEqual([slot(0, 4), { ...slot(2.5, 3.5), width: 2, height: 2 }]);
});

test('the inspector edits several markers at once, and a slot takes its steps along', async ({ editor, page }) => {
  const plans = [{ steps: [{ do: 'build', type: 'archer', x: 3, y: 3 }] }];
  await editor.open({ ...FORD, markers: [slot(3, 3), slot(5, 2)], plans });
  await editor.row(/^Slot/).click();
  await expect(editor.field('Y')).toHaveAttribute('placeholder', 'Mixed');
  await editor.type('Y', 7);
  await editor.field('Kind').selectOption('Another kind…');
  await page.keyboard.type('well');
  await editor.press('Enter');
  const level = await editor.level();
  expect(level.markers).toMatchObject([3, 5].map((x) => ({ kind: 'well', x, y: 7 })));
  expect(level.plans[0].steps).toMatchObject([{ x: 3, y: 7 }]);
});

test('the list stays short with thousands of markers, and finds one by name', async ({ editor, page }) => {
  const markers = Array.from({ length: 5000 }, (_, i) => ({ ...slot(i % 100, Math.floor(i / 100)), name: `Pad ${i}` }));
  await editor.open({ ...FORD, grid: { width: 100, height: 50 }, markers });
  await editor.button('List each Slot').click();
  await expect(page.getByRole('navigation').getByRole('button', { name: /^Pad/ })).toHaveCount(30);
  await page.getByLabel('Find a marker').fill('pad 4321');
  await editor.row('Pad 4321').click();
  await expect(editor.field('X')).toHaveValue('21');
});

test('the heat map has a legend, and lists the best slots in words', async ({ editor, page }) => {
  await editor.open({ ...FORD, markers: [slot(4, 3), { ...slot(9, 3.5), name: 'Knoll' }, slot(4, 0)] });
  const legend = page.getByRole('group', { name: 'Heat legend' });
  await expect(legend).toHaveCount(0);
  await editor.button('Tower tool').click();
  await expect(legend).toContainText('in reach of Archer0 s 4 s');
  // The fitted map ends above the row of the hint.
  const [box, hint] = [await legend.boundingBox(), await page.locator('.hint').boundingBox()];
  expect(box.y).toBeGreaterThanOrEqual(hint.y);
  await editor.button('List the best slots').click();
  await expect(legend.getByRole('listitem')).toHaveText(['1 Knoll at 9, 3.5 4.0 s', '2 Slot at 4, 3 3.0 s']);
});

test('a plan builds only on slots, and its tower goes with a slot that is dragged', async ({ editor, page }) => {
  await editor.open({ ...FORD, markers: [{ ...slot(4.5, 2.5), width: 2, height: 2 }], plans: [{ name: 'Rush' }] });
  await editor.button('Tower tool').click();
  await editor.hover([9, 3]);
  await expect(page.locator('#map-hint')).toHaveText('There is no slot there.');
  await editor.click([9, 3], [4, 3]);
  await editor.button('Select tool').click();
  await editor.drag([4, 2], [7, 7]);
  expect((await editor.level()).plans[0].steps).toEqual([{ do: 'build', type: 'archer', x: 7.5, y: 7.5 }]);
});

test('the import dialog brings tower places in as slots, unless told not to', async ({ editor }) => {
  const map = `<map orientation="orthogonal" width="8" height="4" tilewidth="10" tileheight="10">
    <objectgroup name="Roads"><object x="5" y="5"><polyline points="0,0 70,0"/></object></objectgroup>
    <objectgroup name="tower_placement"><object gid="1" x="20" y="30" width="10" height="10"/></objectgroup></map>`;
  await editor.drop({ 'ford.tmx': map });
  const choice = editor.dialog.getByLabel('As markers');
  await expect(editor.dialog).toContainText('1 path · 1 marker');
  await expect(editor.dialog).not.toContainText('Left out');
  await choice.uncheck();
  await expect(editor.dialog).toContainText('Left out, as part of no path');
  await choice.check();
  await editor.button('Import').click();
  await expect(editor.row(/^Slot/)).toBeVisible();
  expect(await markersOf(editor)).toEqual([{ ...slot(2, 2), width: 1, height: 1 }]);
});

test('a picture shows slots and zones', async ({ editor }) => {
  await editor.open({ ...FORD, markers: [slot(2, 2), { kind: 'zone', x: 8, y: 2, width: 4, height: 3 }] });
  await editor.button('Export').click();
  await editor.dialog.getByRole('radio', { name: 'Picture' }).check();
  const { data, width, channels } = decode((await editor.downloadBy(() => editor.button('Download').click())).bytes);
  const red = (x: number, y: number) => data[(((y + 0.5) * width * width) / 16 + ((x + 0.5) * width) / 16) * channels];
  expect(Math.min(red(2, 2), red(8, 2))).toBeGreaterThan(red(4, 2) + 8);
});
