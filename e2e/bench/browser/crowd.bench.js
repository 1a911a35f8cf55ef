import { build } from 'vite';
import { median } from '../measure.js';
import { frameIntervals, openLevel, seekTo, settle, showcase, withBrowser } from './stage.js';

const SPAWN_SECONDS = 180;
const FRAMES = 75;
/** 60 fps, give or take one frame in twenty. */
const SLOWEST_MEAN_MS = 17.6;
const MOST_ENEMIES = 900_000;
const MOST_TRIALS = 24;
/** In steps of a twentieth. */
const WIDEST_STRIDE = 8;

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

/**
 * The largest count that `holdsWith`. It goes up after a pass and down after a miss, in strides that halve at each turn
 * down to a twentieth, and returns the median of the counts that held at three such fine turns.
 */
async function capacity(guess, holdsWith) {
  const at = (step) => 2 * Math.ceil((guess * 1.05 ** step) / 2);
  const tryStep = async (step) => at(step) <= MOST_ENEMIES && (await holdsWith(at(step)));
  const found = [];
  let [step, stride, sinceTurn] = [0, WIDEST_STRIDE, 0];
  let held = await tryStep(step);
  for (let trial = 1; trial < MOST_TRIALS && found.length < 3; trial++) {
    const rising = held;
    step += rising ? stride : -stride;
    held = await tryStep(step);
    if (held !== rising) {
      if (stride === 1) found.push(at(held ? step : step - 1));
      [stride, sinceTurn] = [Math.ceil(stride / 2), 0];
    } else if (++sinceTurn >= 3) stride = Math.min(2 * stride, WIDEST_STRIDE);
  }
  if (found.length === 0) throw new Error(`No steady count was found near ${at(step)}. Is the machine busy?`);
  return Math.round(median(found));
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
      await settle(editor);
      await editor.getByRole('button', { name: 'Play', exact: true }).click();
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

    const baseline = await capacity(500, asNodes);
    const rows = [];
    for (const [work, zoomOuts, guess, target] of [
      ['Enemies at 60 fps, whole editor', 0, 60_000, 20],
      ['Enemies at 60 fps, zoomed out to dots', 9, 200_000, 100],
    ]) {
      const count = await capacity(guess, inEditor(zoomOuts));
      rows.push({
        work,
        measured: count.toLocaleString('en'),
        baseline: `${baseline}, a react-konva node each`,
        ratio: `${Math.round(count / baseline)}×`,
        target: `at least ${target}×`,
        met: count / baseline >= target,
      });
    }
    return rows;
  });
}
