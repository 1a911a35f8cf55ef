import { expect, test, type Cell } from '../support/editor.ts';
import { Film } from './Film.ts';

const ROAD: Cell[] = [
  [0, 3],
  [6, 3],
  [6, 8],
  [13, 8],
  [13, 3],
  [19, 3],
];
const TOWERS: Cell[] = [
  [7, 7],
  [12, 7],
  [14, 4],
];
const TICKS_A_FRAME = 12;

test.use({ viewport: { width: 1280, height: 700 } });

test('loop', async ({ editor, page }) => {
  test.slow();
  const film = new Film(page);
  async function play(fromSecond: number, toSecond: number): Promise<void> {
    for (let tick = fromSecond * 60; tick <= toSecond * 60; tick += TICKS_A_FRAME) {
      await editor.scrubTo(tick);
      await page.getByRole('slider', { name: 'Playhead' }).blur();
      await film.frame();
    }
  }

  await editor.newLevel();
  await film.jumpTo(await editor.screen([3, 6]));
  await film.frame(600);
  for (const cell of ROAD) {
    await film.click(await editor.screen(cell));
    await film.frame(120);
  }
  await editor.press('Enter', 'v', 'Escape');
  await film.click(page.getByRole('menuitem', { name: 'Map', exact: true }));
  await film.click(page.getByRole('menuitem', { name: 'Paint the road under' }));
  await film.jumpTo(await editor.screen([17, 6]));
  await play(0, 7);

  await film.click(editor.button('Tower tool'));
  for (const cell of TOWERS) {
    await film.click(await editor.screen(cell));
    await film.frame(600);
  }
  await editor.press('v', 'Escape');
  await film.jumpTo(await editor.screen([17, 6]));
  await expect(page.getByText(/^Holds/).first()).toBeVisible();
  await play(7, 15);
  await film.frame(900);

  await film.click(editor.button('Export'));
  await expect(editor.button('Download')).toBeEnabled();
  await film.frame(1000);
  await film.click(editor.dialog.getByRole('radio', { name: 'Godot', exact: true }));
  await expect(editor.button('Download all')).toBeEnabled();
  await film.frame(2400);
  await film.save('loop');
});
