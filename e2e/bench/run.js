import { fork } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { fileURLToPath } from 'node:url';

/** @typedef {import('./measure.js').Row} Row */

const ENDING = '.bench.js';

/** @returns {{ name: string, url: URL }[]} */
function findBenchmarks() {
  return ['node', 'browser']
    .map((folder) => new URL(`${folder}/`, import.meta.url))
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((file) => file.endsWith(ENDING))
        .toSorted()
        .map((file) => ({ name: file.slice(0, -ENDING.length), url: new URL(file, folder) })),
    );
}

/**
 * A process of its own keeps one benchmark's heap and compiled code from another's figures.
 * @param {URL} url
 * @returns {Promise<Row[] | undefined>} Nothing if it failed.
 */
function runAlone(url) {
  return new Promise((resolve) => {
    let rows;
    // Whatever it prints goes to standard error, so that standard output is the table alone.
    fork(fileURLToPath(import.meta.url), [url.href], { execArgv: ['--expose-gc'], stdio: ['ignore', 2, 2, 'ipc'] })
      .on('message', (message) => (rows = message))
      .on('close', () => resolve(rows));
  });
}

/** @param {Row[]} rows */
function printTable(rows) {
  const machine = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`${machine}, ${process.platform} ${process.arch}, Node ${process.versions.node}\n`);
  console.log('| Work | Measured | Beside | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |');
  for (const { work, measured, baseline, ratio, target, met } of rows) {
    console.log(`| ${[work, measured, baseline, ratio, target, met ? 'yes' : '**no**'].join(' | ')} |`);
  }
}

/**
 * @param {string[]} names
 * @returns {Promise<number>} The exit code. A missed target is a figure, not a failure.
 */
async function runAll(names) {
  const all = findBenchmarks();
  const unknown = names.find((name) => !all.some((benchmark) => benchmark.name === name));
  if (unknown !== undefined) {
    console.error(`There is no benchmark "${unknown}". Choose from: ${all.map(({ name }) => name).join(', ')}.`);
    return 2;
  }
  const rows = [];
  let code = 0;
  for (const { name, url } of all) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.error(`Measuring ${name}…`);
    const measured = await runAlone(url);
    if (measured) rows.push(...measured);
    else {
      console.error(`The benchmark "${name}" failed.`);
      code = 1;
    }
  }
  printTable(rows);
  return code;
}

if (process.send) {
  const { default: benchmark } = await import(process.argv[2]);
  process.send(await benchmark(), () => process.exit());
} else process.exitCode = await runAll(process.argv.slice(2));
