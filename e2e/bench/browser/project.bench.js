import { median, timeBeside } from '../measure.js';
import { projectFolder } from './projectFolder.js';
import { withBrowser } from './stage.js';

const [MANY, ROUNDS, TARGET] = [100, 7, 2];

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
    const roots = [projectFolder(1), projectFolder(MANY)];
    const times = roots.map(() => []);
    // Each round has a server that has just started, and a browser that remembers nothing.
    for (let round = 0; round < ROUNDS; round++)
      for (const [i, root] of roots.entries()) {
        const page = await newPage();
        const { url, stop } = await serve(root);
        times[i].push(await timeOpening(page, url));
        await page.context().close();
        await stop();
      }
    const [one, many] = times.map(median);
    const beside = { baseline: 'one level', baselineMs: one, most: TARGET };
    return [timeBeside(`Open a project of ${MANY} levels, and show its campaign`, many, beside)];
  });
}
