import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { figure, median } from '../measure.js';
import { withBrowser } from './stage.js';

const [MANY, ROUNDS, TARGET] = [100, 7, 2];
const { enemies, towerTypes, ...showcase } = JSON.parse(readFileSync('public/examples/lantern-pass.json', 'utf8'));

/** Lantern Pass so many times, each with other gold and health, so that no level's figures serve another. */
function makeProject(count) {
  const root = mkdtempSync(join(tmpdir(), 'marchline-bench-'));
  mkdirSync(join(root, 'levels'));
  const levels = Array.from({ length: count }, (_, i) => {
    const waves = showcase.waves.map((wave) => ({
      ...wave,
      groups: wave.groups.map((group) => ({ ...group, healthFactor: 1 + i / 200 })),
    }));
    const level = { ...showcase, name: `Pass ${i + 1}`, gold: showcase.gold + i, waves };
    writeFileSync(join(root, `levels/pass-${i + 1}.json`), JSON.stringify(level, undefined, 2));
    return `levels/pass-${i + 1}.json`;
  });
  const exports = [{ to: 'json', folder: 'game' }];
  const project = { format: 'marchline-project', version: 1, name: 'Bench', levels, enemies, towerTypes, exports };
  writeFileSync(join(root, 'marchline.json'), JSON.stringify(project));
  return root;
}

/** Milliseconds from navigation until the editor has taken a click on Campaign, and each row in view has its level. */
async function timeOpening(page, url) {
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate(async () => {
    const until = async (find) => {
      while (!find()) await new Promise(requestAnimationFrame);
      return find();
    };
    await until(() => document.querySelector('.map canvas'));
    (await until(() => document.querySelector('button[aria-label=Campaign]'))).click();
    await until(() => {
      const names = [...document.querySelectorAll('.level-name strong')];
      return names.length > 0 && names.every(({ textContent }) => textContent.startsWith('Pass '));
    });
    await new Promise(requestAnimationFrame);
    return performance.now();
  });
}

export default function project() {
  return withBrowser(async ({ newPage, serve }) => {
    const roots = [makeProject(1), makeProject(MANY)];
    const times = roots.map(() => []);
    try {
      // Each round has a server that has just started, and a browser that remembers nothing.
      for (let round = 0; round < ROUNDS; round++)
        for (const [i, root] of roots.entries()) {
          const page = await newPage();
          const { url, stop } = await serve('.', root);
          times[i].push(await timeOpening(page, url));
          await page.context().close();
          await stop();
        }
    } finally {
      for (const root of roots) rmSync(root, { recursive: true, force: true });
    }
    const [one, many] = times.map(median);
    return [
      {
        work: `Open a project of ${MANY} levels, and show its campaign`,
        measured: `${figure(many)} ms`,
        baseline: `${figure(one)} ms with one level`,
        ratio: `${figure(many / one)}×`,
        target: `under ${TARGET}×`,
        met: many / one < TARGET,
      },
    ];
  });
}
