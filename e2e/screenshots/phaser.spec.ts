import { build, preview } from 'vite';
import { expect, test } from '../support/editor.ts';
import { busiestTick } from './busiestTick.ts';
import { capture } from './capture.ts';

test.use({ viewport: { width: 1200, height: 734 } });

test('phaser', async ({ page }, info) => {
  const outDir = info.outputPath('game');
  const config = { root: 'docs/examples/phaser', logLevel: 'error', build: { outDir, minify: false } } as const;
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  try {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(600_000);
    await page.goto(server.resolvedUrls!.local[0]);
    await expect
      .poll(async () => {
        await page.clock.runFor(20);
        return page.evaluate(() => window.game?.scene.scenes[0]?.scene.isActive());
      })
      .toBe(true);
    await page.clock.runFor(50);
    // Steps by hand to a fixed tick and draws once, so that every run shows the same moment.
    await page.evaluate(
      (ticks) => {
        const [scene] = window.game.scene.scenes;
        window.game.loop.stop();
        while (scene.match.battle.time < ticks / 60) scene.update(0, 1000 / 240);
        // The dead would otherwise all be fading out at once.
        for (const tween of scene.tweens.getTweens()) tween.complete();
        window.game.step(0, 0);
      },
      busiestTick(208, 216),
    );
    await capture(page, 'phaser');
  } finally {
    await server.close();
  }
});
