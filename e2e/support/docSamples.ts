import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformWithOxc } from 'vite';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** The files that a sample may read, and the example that stands in for each. */
const INPUTS = {
  'level.json': 'two-ways-round.json',
  'level.xml': 'winding-road.xml',
  'corner.xml': 'winding-road.xml',
};

/** The code of a page's blocks in any of these languages. */
function blocksOf(page: string, ...languages: string[]) {
  const block = new RegExp(`^ *\`{3}(?:${languages.join('|')})\\b.*\n([^]*?)^ *\`{3}`, 'gm');
  return [...readFileSync(join(CHECKOUT, page), 'utf8').matchAll(block)].map(([, code]) => code);
}

/** The runtimes' samples, as the manual shows them and as their files have them. */
export function engineSamples() {
  const folder = join(CHECKOUT, 'public/runtime/samples');
  return {
    shown: blocksOf('docs/runtimes.md', 'gdscript', 'lua', 'python', 'csharp'),
    files: readdirSync(folder)
      .filter((name) => /\.(gd|lua|py|cs)$/.test(name))
      .map((name) => readFileSync(join(folder, name), 'utf8')),
  };
}

/** Every JavaScript or TypeScript block in the README and the manual. */
export function docSamples() {
  const pages = readdirSync(join(CHECKOUT, 'docs')).filter((name) => name.endsWith('.md'));
  return ['README.md', ...pages.map((name) => `docs/${name}`)].flatMap((page) => {
    const blocks = blocksOf(page, 'js', 'ts', 'javascript', 'typescript');
    return blocks.map((code, index) => ({ name: `sample ${index + 1} of ${page}`, code }));
  });
}

/** Runs a sample in a folder of its own, where `marchline` is the built package. */
export async function runSample(code: string) {
  const folder = mkdtempSync(join(tmpdir(), 'marchline-sample-'));
  try {
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(CHECKOUT, join(folder, 'node_modules/marchline'), 'junction');
    for (const [name, example] of Object.entries(INPUTS))
      copyFileSync(join(CHECKOUT, 'public/examples', example), join(folder, name));
    writeFileSync(join(folder, 'sample.mjs'), (await transformWithOxc(code, 'sample.ts')).code);
    return spawnSync(process.execPath, ['sample.mjs'], { cwd: folder, encoding: 'utf8', timeout: 50_000 });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
