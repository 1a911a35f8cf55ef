import { expect, test } from '../support/editor.ts';

const BLOCK_ALL = 2;

test.use({
  launchOptions: [
    ({ launchOptions }, provide) =>
      provide({
        ...launchOptions,
        firefoxUserPrefs: { ...launchOptions.firefoxUserPrefs, 'network.cookie.cookieBehavior': BLOCK_ALL },
      }),
    { scope: 'worker' },
  ],
});

test('with cookies blocked the editor starts, says that it cannot save, and edits and exports', async ({
  editor,
  page,
}) => {
  await expect(page.getByRole('alert')).toContainText('This browser blocks storage for this site.');
  await editor.newLevel();
  await editor.draw([1, 1], [6, 1]);
  await expect(page.locator('.save-status')).toHaveText('Not saved');
  expect((await editor.points())[0]).toEqual([
    [1, 1],
    [6, 1],
  ]);
  await editor.button('Your levels').click();
  await expect(editor.dialog).toContainText('Not saved in this browser: Untitled level.');
  await expect(editor.button('Download all')).toBeEnabled();
});
