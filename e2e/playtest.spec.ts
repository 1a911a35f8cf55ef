import { planFile } from '../src/level/testing/planLevel.ts';
import { violations } from './support/axe.ts';
import { test as base, expect, type EditorPage } from './support/editor.ts';
import { GamePage } from './support/game.ts';
import { skirmish } from './support/sharing.ts';

const test = base.extend<{ game: GamePage }>({
  game: ({ editor }, provide) => provide(new GamePage(editor.page)),
});

const ford = (more = {}) => ({ ...planFile([], { plans: undefined, ...more }), name: 'Ford' });
const wavesOf = (group: object) => [{ groups: [{ enemy: 'grunt', path: 'road', ...group }] }];
/** Its second wave comes only when it is called. */
const patientFord = () => ford({ waves: planFile().waves.map((wave, i) => ({ ...wave, delay: i * 3000 })) });
const standingOf = (editor: EditorPage) => editor.page.locator('.transport .standing');

test('a game by mouse is kept as a plan in one undo step, and replays to the same lives and gold', async ({
  editor,
  game,
}) => {
  await editor.open(patientFord());
  const before = await editor.level();
  await game.begin();
  await game.build('Archer', [3, 4]);
  await expect(game.hint).toHaveText('That place is on the road.');
  await game.click([3, 3], [8, 3], [10, 3]);
  await expect(game.hint).toHaveText('You need 50 more gold.');
  await expect(game.time).toHaveText('0:00');

  await game.button('4×').click();
  await game.button('Start').dblclick();
  await expect(game.gold).not.toHaveText('0');
  await game.button('Pause').click();
  await expect(game.wave).toHaveText('1/2');
  await game.click([8, 3]);
  await game.button('Sell for 35 gold').click();
  await game.click([3, 3]);
  await game.button('Upgrade to Longbow for 30 gold').click();
  await game.button('8×').click();
  await game.button('Call the next wave').click();
  await game.expectEnd('You won');
  const [lives, gold] = [await game.lives.textContent(), await game.gold.textContent()];

  await game.answer('Keep as a plan');
  await expect(editor.row(`Playtest 1 Holds with ${lives} li`)).toBeVisible();
  await expect(standingOf(editor)).toHaveText(`${lives} lives ${gold} gold`);
  const [{ steps }] = (await editor.level()).plans;
  expect(steps.map((step) => step.do)).toEqual(['build', 'build', 'sell', 'upgrade', 'call']);
  await editor.button(/^Undo/).click();
  expect(await editor.level()).toEqual(before);
});

test('the keyboard alone builds, upgrades, sells, calls and keeps', async ({ editor, game }) => {
  await editor.open(patientFord());
  await editor.press('ControlOrMeta+Enter');
  await expect(game.hint).toHaveText('Build your towers, then press Start.');
  await game.press('1', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter', 'ArrowLeft', 'Enter');
  await expect(game.gold).toHaveText('0');
  await game.press('s', 'ArrowRight', 'u');
  await expect(game.hint).toContainText('Upgraded to Longbow.');
  await game.press('Space', 'n', 'f', 'f', 'f');
  await expect(game.button('8×')).toHaveAttribute('aria-pressed', 'true');
  await game.expectEnd('You won');
  await game.press('Tab', 'Tab', 'Tab', 'Enter');
  await expect(editor.row(/^Playtest 1 Holds/)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true });

  test('touch alone builds, upgrades and wins', async ({ editor, game, page }) => {
    await editor.open(ford());
    await game.button('Playtest').tap();
    await page.setViewportSize({ width: 390, height: 844 });
    await expect.poll(async () => (await game.camera()).zoom).toBeLessThan(25);
    await game.button(/^Archer, /).tap();
    await game.tap([3, 3]);
    await expect(game.button('Build Archer for 50 gold')).toBeInViewport({ ratio: 1 });
    await expect(game.gold).toHaveText('100');
    await game.tap([3, 3]);
    await game.button('Upgrade to Longbow for 30 gold').tap();
    await expect(game.gold).toHaveText('20');
    for (const name of ['8×', 'Start']) await game.button(name).tap();
    await game.expectEnd('You won');
  });

  test('a double tap on Build buys nothing else, and a pinch zooms and builds nothing', async ({
    editor,
    game,
    page,
  }) => {
    await editor.open(ford());
    await game.begin();
    await page.getByRole('toolbar', { name: 'Waves' }).getByRole('button').last().tap();
    await expect(page.getByRole('tooltip')).toContainText(/to come\d+ × /);
    await page.getByRole('heading', { name: 'Ford' }).tap();
    await expect(page.getByRole('tooltip')).toHaveCount(0);
    await page.setViewportSize({ width: 390, height: 750 });
    await expect.poll(async () => (await game.camera()).zoom).toBeLessThan(25);
    await expect(page.getByRole('heading', { name: 'Ford' })).toBeInViewport();
    await expect(page.getByRole('region', { name: 'Next wave' }).getByRole('listitem')).toBeInViewport({ ratio: 1 });
    const screen = await page.context().newCDPSession(page);
    /** One touch, through these positions of the fingers. Its time is given, so a slow machine does not draw it out. */
    const touch = async (timestamp: number, ...positions: (readonly number[])[][]) => {
      for (const [i, fingers] of [...positions, []].entries()) {
        const type = i === 0 ? 'touchStart' : fingers.length > 0 ? 'touchMove' : 'touchEnd';
        const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
        await screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: timestamp + i / 50 });
      }
    };

    await game.button(/^Archer, /).tap();
    await game.tap([3, 3]);
    await expect(game.hint).toContainText('Tap again to build Archer.');
    const { x, y, height } = (await game.button(/^Build Archer/).boundingBox())!;
    const now = Date.now() / 1000;
    // So far apart, the browser does not count them as a pair, and some phones never do.
    await touch(now, [[x + 20, y + height / 2]]);
    await touch(now + 0.2, [[x + 140, y + height / 2]]);
    await expect(game.button(/^Upgrade to Longbow/)).toBeVisible();

    const { zoom } = await game.camera();
    const [midX, midY] = await game.screen([8, 3]);
    await touch(now + 1, ...[30, 45, 60].map((gap) => [-gap, gap].map((by) => [midX + by, midY])));
    await expect.poll(async () => (await game.camera()).zoom).toBeCloseTo(zoom * 2, 0);
    await expect(game.gold).toHaveText('50');
    await game.button('Whole map').tap();
    await expect.poll(async () => (await game.camera()).zoom).toBe(zoom);
  });
});

test('a won game outlasts Play again, and the browser asks before it closes on one', async ({ editor, game, page }) => {
  await editor.open(skirmish('Ford'));
  await game.begin();
  await game.build('Ford', [3, 1]);
  await game.button('Start').click();
  await game.answer('Play again');
  await expect(game.gold).toHaveText('100');
  await game.button('Back to the last game').click();
  await game.expectEnd('You won');
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await game.answer('Keep as a plan');
  await expect(editor.row(/^Playtest 1 Holds/)).toBeVisible();
});

test('a lost game is rewound, and won', async ({ editor, game }) => {
  await editor.open(skirmish('Ford'));
  await game.begin();
  await game.button('Start').click();
  await game.expectEnd('Lost in wave 1');
  await game.answer('Rewind');
  await expect(game.lives).toHaveText('1');
  await game.button('Play from here').click();
  await game.build('Ford', [3, 1]);
  await game.button('Start').click();
  await game.expectEnd('You won');
});

test('starts from a later wave with what the plan has built, and Lantern Pass is held from there', async ({ game }) => {
  await game.begin();
  await game.button('Start from…').click();
  await game.dialog.getByRole('combobox', { name: 'Wave' }).selectOption('10. The Warden');
  await expect(game.dialog).toContainText(/You start with 9 lives, \d+ gold and 13 towers\./);
  await game.answer('New game');
  await expect(game.wave).toHaveText('10/10');
  await game.click([19, 8]);
  await game.press('u', 'f', 'f', 'f', 'Space');
  await game.expectEnd('Held from wave 10 on');
  await expect(game.dialog.getByRole('img', { name: /stars/ })).toHaveCount(0);
  await game.answer('Play from wave 1');
  await expect(game.wave).toHaveText('1/10');
});

test('the editor takes no key during a game, and is as it was afterwards', async ({ editor, game, page }) => {
  await editor.type('Name', 'Mine');
  await editor.row('North road').click();
  await expect(editor.inspector.getByRole('option', { name: '12 23, 5 exit' })).toBeAttached();
  await editor.scrubTo(600);
  await editor.button('Zoom in').click();
  const look = async () => [await editor.camera(), await page.locator('.workspace').ariaSnapshot()];
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await expect(page.locator('[data-stale]')).toHaveCount(0);
  const before = await look();

  await game.begin();
  await expect(editor.button('Export')).toHaveCount(0);
  await game.press('Delete', 'p', 'ControlOrMeta+z', 'ControlOrMeta+k', '+', 'ArrowLeft', '1', 'Enter', 'Space');
  await expect(game.time).not.toHaveText('0:00');
  await game.button('Leave').click();
  await game.answer('Leave');
  await expect.poll(look).toEqual(before);
  await editor.press('ControlOrMeta+z');
  await expect(page).toHaveTitle(/^Lantern Pass/);
});

test('a level with no tower types offers the presets, which join it only with a kept game', async ({
  editor,
  game,
}) => {
  await editor.open(ford({ towerTypes: [], gold: 0 }));
  for (const keeps of [false, true]) {
    await game.begin();
    await expect(game.button('Play with these')).toBeFocused();
    if (keeps) await game.dialog.getByLabel('Starting gold').focus();
    await game.press('Enter');
    await game.build('Archer', [3, 3]);
    await game.button('Leave').click();
    await game.answer(keeps ? 'Keep as a plan' : 'Leave');
    const { towerTypes = [], gold } = await editor.level();
    expect([towerTypes.length > 0, gold]).toEqual([keeps, keeps ? 200 : 0]);
  }
});

test('a level that is endless, has no room, has no waves or is past the limits says so', async ({ editor, game }) => {
  const brood = [
    { id: 'grunt', speed: 1, children: [{ enemy: 'mite', count: 100_000 }] },
    { id: 'mite', speed: 1 },
  ];
  const rock = { types: [{ symbol: '#', buildable: false }], rows: Array(10).fill('#'.repeat(16)) };
  for (const [name, more, canPlay] of [
    ['This level never ends', { waves: wavesOf({ endless: true }) }, true],
    ['There is no place to build', { tiles: rock }, true],
    ['There is nothing to hold against', { waves: [] }, false],
    ['This level is too large to play', { enemies: brood }, false],
  ] as const) {
    await editor.open({ ...ford(more), name });
    await game.begin();
    await expect(game.dialog.getByRole('heading')).toHaveText(name);
    await expect(game.button('Play anyway')).toHaveCount(Number(canPlay));
    await game.answer('Leave');
  }
});

for (const colorScheme of ['dark', 'light'] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });

    test('the game and its dialogs have no axe violation', { tag: '@axe' }, async ({ editor, game, page }) => {
      const check = async () => expect(await violations(page)).toEqual([]);
      await editor.open({ ...skirmish('Ford'), towerTypes: [] });
      await game.begin();
      await check();
      await game.answer('Play with these');
      await game.build('Archer', [0, 4], [0, 4]);
      await check();
      for (const name of ['How to play', 'Start from…']) {
        await game.button(name).click();
        await check();
        await game.press('Escape');
      }
      await game.press('s', 'Space');
      await game.expectEnd('Lost in wave 1');
      await check();
      await game.answer('Rewind');
      await check();
    });
  });
}
