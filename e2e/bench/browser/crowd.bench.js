import { build } from 'vite';
import { median } from '../measure.js';
import { frameIntervals, openLevel, seekTo, showcase, withBrowser } from './stage.js';

const SPAWN_SECONDS = 180;
const FRAMES = 75;
/** 60 fps, give or take one frame in twenty. */
const SLOWEST_MEAN_MS = 17.6;
const ROUNDS = 3;

/** The showcase, with a first wave of `count` slow enemies that by its last spawn fill nine tenths of the road. */
function crowded(count) {
  const groups = ['north', 'south'].map((path, i) => ({
    enemy: showcase.enemies[i].id,
    path,
    count: count / 2,
    interval: SPAWN_SECONDS / (count / 2),
    speedFactor: 0.2 / showcase.enemies[i].speed,
    spread: 0.8,
  }));
  return {
    ...showcase,
    towers: [],
    waves: [{ groups }, ...showcase.waves.slice(1)].map((wave) => ({ ...wave, after: 'cleared' })),
  };
}

async function holds(page) {
  const intervals = await frameIntervals(page, FRAMES);
  return intervals.reduce((a, b) => a + b) / FRAMES <= SLOWEST_MEAN_MS;
}

/** The largest count that holds, in steps of a fifth from a guess. */
async function capacity(guess, tryCount) {
  const at = (step) => 2 * Math.round((guess * 1.2 ** step) / 2);
  const rising = await tryCount(at(0));
  let step = 0;
  if (rising) while (at(step + 1) <= 900_000 && (await tryCount(at(step + 1)))) step++;
  else
    do step--;
    while (at(step) > 20 && !(await tryCount(at(step))));
  return at(step);
}

async function bundleBaseline() {
  const input = 'e2e/bench/browser/baseline/nodes.js';
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { write: false, rolldownOptions: { input, output: { format: 'iife' } } },
  });
  return output[0].code;
}

export default function crowd() {
  return withBrowser(async ({ newPage, newEditor }) => {
    const [editor, nodes] = [await newEditor(), await newPage()];
    await nodes.addScriptTag({ content: await bundleBaseline() });

    const inEditor = (zoomOuts) => async (count) => {
      await openLevel(editor, crowded(count));
      for (let i = 0; i < zoomOuts; i++) await editor.keyboard.press('Control+-');
      await seekTo(editor, SPAWN_SECONDS);
      await editor.getByRole('button', { name: 'Play' }).click();
      const held = await holds(editor);
      await editor.getByRole('button', { name: 'Pause' }).click();
      return held;
    };
    const asNodes = async (count) => {
      await nodes.evaluate(([level, start]) => window.play(level, start), [crowded(count), SPAWN_SECONDS]);
      const held = await holds(nodes);
      await nodes.evaluate(() => window.play(null));
      return held;
    };

    const contenders = { nodes: asNodes, sprites: inEditor(0), dots: inEditor(9) };
    const found = { nodes: [500], sprites: [40_000], dots: [100_000] };
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, tryCount] of Object.entries(contenders))
        found[name].push(await capacity(found[name].at(-1), tryCount));
    }
    const [baseline, sprites, dots] = Object.values(found).map((counts) => median(counts.slice(1)));
    return [
      ['Enemies at 60 fps, whole editor', sprites, 20],
      ['The same, zoomed out to dots', dots, 100],
    ].map(([work, count, target]) => ({
      work,
      measured: count.toLocaleString('en-US'),
      baseline: `${baseline}, a react-konva node each`,
      ratio: `${Math.round(count / baseline)}×`,
      target: `${target}×`,
      met: count / baseline >= target,
    }));
  });
}
