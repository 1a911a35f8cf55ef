import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { serveLiveGame } from '../../support/liveGame.js';
import { figure, median } from '../measure.js';
import { lanternPass, projectFolder } from './projectFolder.js';
import { screenOf, withBrowser } from './stage.js';

const [LEVELS, ROUNDS, WAVE] = [20, 9, 8];

/** The milliseconds from `start` until `isDone`. */
async function until(start, isDone) {
  while (!(await isDone())) await pause(10);
  return performance.now() - start;
}

async function dragTo(page, from, to) {
  const [start, end] = [await screenOf(page, from.x, from.y), await screenOf(page, to.x, to.y)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
}

async function measure(folder, editor, game) {
  const file = join(folder, 'pass-1.json');
  const onDisk = () => JSON.parse(readFileSync(file, 'utf8'));
  const times = { file: [], game: [], disk: [] };
  const home = lanternPass.paths[0].waypoints[1];
  for (let round = 0; round < ROUNDS; round++) {
    const [from, to] = [round % 2, 1 - (round % 2)].map((shift) => ({ x: home.x + shift, y: home.y }));
    await editor
      .getByRole('navigation')
      .getByText(lanternPass.waves[WAVE].name || `Wave ${WAVE + 1}`)
      .click();
    await dragTo(editor, from, to);
    const released = performance.now();
    await editor.mouse.up();
    times.file.push(await until(released, () => onDisk().paths[0].waypoints[1].x === to.x));
    const isShown = ([x, wave]) => {
      const { match, towers } = window.game.scene.scenes[0] ?? {};
      return towers?.size > 0 && match.start.wave === wave && match.level.paths[0].waypoints[1].x === x;
    };
    times.game.push(await until(released, () => game.evaluate(isShown, [to.x, WAVE])));

    const name = `Round ${round}`;
    writeFileSync(file, JSON.stringify({ ...onDisk(), name }));
    times.disk.push(await until(performance.now(), async () => (await editor.title()).startsWith(name)));
    await game.getByRole('heading', { name }).waitFor();
  }
  return times;
}

function row(work, times, target) {
  const slowest = Math.max(...times);
  const measured = `${figure(median(times))} ms, slowest ${figure(slowest)} ms`;
  return { work, measured, target: `${target} ms`, met: slowest <= target };
}

export default async function saving() {
  const folder = projectFolder(LEVELS);
  const example = await serveLiveGame(folder);
  try {
    const times = await withBrowser(async ({ newPage, serve }) => {
      const { url } = await serve(folder);
      const [editor, game] = [await newPage(), await newPage()];
      await Promise.all([editor.goto(url), game.goto(example.url)]);
      await game.getByRole('heading', { name: 'Pass 1' }).waitFor();
      return measure(folder, editor, game);
    });
    return [
      row('A drag is in its file', times.file, 1000),
      row('A drag is in the running Phaser example, at the ninth wave', times.game, 2000),
      row('A change on disk is in the editor', times.disk, 1000),
    ];
  } finally {
    await example.close();
  }
}
