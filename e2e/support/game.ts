import type { Locator, Page } from '@playwright/test';
import { EditorPage, expect, type Cell } from './editor.ts';

/** Playtest as a player works it. Its map is aimed at like the editor's. */
export class GamePage extends EditorPage {
  readonly lives: Locator;
  readonly gold: Locator;
  readonly wave: Locator;
  readonly time: Locator;
  readonly hint: Locator;

  constructor(page: Page) {
    super(page);
    const standing = page.getByRole('group', { name: 'Standing' });
    [this.lives, this.gold, this.wave] = [0, 1, 2].map((i) => standing.locator('b').nth(i));
    this.time = standing.locator('time');
    this.hint = page.locator('#game-hint');
  }

  async begin() {
    await this.button('Playtest').click();
    await expect(this.page.locator('.game')).toBeVisible();
  }

  async build(type: string, ...cells: Cell[]) {
    await this.button(new RegExp(`^${type}, `)).click();
    await this.click(...cells);
  }

  async tap(...cells: Cell[]) {
    for (const cell of cells) await this.page.touchscreen.tap(...(await this.screen(cell)));
  }

  /** Presses a button of the open dialog. */
  async answer(name: string) {
    await this.dialog.getByRole('button', { name, exact: true }).click();
  }

  async expectEnd(title: string) {
    await expect(this.dialog.getByRole('heading')).toHaveText(title, { timeout: 45_000 });
  }
}
