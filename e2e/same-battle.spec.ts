import { test } from '@playwright/test';
import { expectSameBattlesAsInNode } from './support/sameBattle.ts';

test('a battle in Chromium is the same as in Node, to the last digit', async ({ page }) => {
  await expectSameBattlesAsInNode(page);
});
