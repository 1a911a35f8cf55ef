import { serveLiveGame } from './support/liveGame.js';
import { expect, listedLevel, test } from './support/project.ts';

test('the Phaser example shows each save, from the wave that is being edited', async ({ folder, page, context }) => {
  folder.make({ 'meadow.json': listedLevel('Meadow', ['grunt', 'bat', 'grunt']) });
  // Before there is any export, so that the game has to see its folder appear.
  const server = await serveLiveGame(folder.root);
  try {
    const game = await context.newPage();
    await game.goto(server.url);
    await expect(game.getByRole('alert')).toContainText('meadow.json is not exported yet');
    const editor = await folder.open(page);
    await expect(game.getByRole('heading')).toHaveText('Meadow');
    const playing = () =>
      game.evaluate(() => {
        const { level, start } = window.game.scene.scenes[0]?.match ?? {};
        return level && { corner: level.paths[0].waypoints[1].x, health: level.enemies[0].health, wave: start.wave };
      });

    await editor.row('Wave 3').click();
    await editor.drag([8, 2], [10, 2]);
    await expect.poll(playing).toEqual({ corner: 10, health: 40, wave: 2 });
    expect(folder.json('.marchline/editing.json')).toEqual({ level: 'meadow.json', wave: 2 });

    folder.write({ 'marchline.json': folder.text('marchline.json')!.replace('"health": 40', '"health": 55') });
    await expect.poll(playing).toMatchObject({ health: 55 });
    await game.close();
  } finally {
    await server.close();
  }
});
