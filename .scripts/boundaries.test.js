import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const MODEL = ['core', 'battle', 'level', 'balance', 'formats', 'workers'];
const MAY_IMPORT = {
  core: [],
  battle: ['core'],
  level: ['core', 'battle'],
  balance: ['core', 'battle', 'level'],
  formats: ['core', 'battle', 'level'],
  workers: ['core', 'battle', 'level', 'balance', 'formats'],
  editor: [...MODEL, 'zustand/vanilla'],
  storage: [...MODEL, 'zustand/vanilla'],
  cli: [...MODEL, 'node:fs', 'fs'],
  canvas: [...MODEL, 'editor', 'storage', 'zustand/vanilla', 'zustand', 'react', 'konva/lib/Core', 'react-konva'],
  ui: [...MODEL, 'editor', 'storage', 'zustand/vanilla', 'zustand', 'react'],
  app: [...MODEL, 'editor', 'storage', 'canvas', 'ui', 'zustand/vanilla', 'zustand', 'react'],
};
const LAYERS = Object.keys(MAY_IMPORT);
const PACKAGES = ['zod', 'zustand/vanilla', 'zustand', 'react', 'konva/lib/Core', 'react-konva', 'node:fs', 'fs'];
const INSIDES = { core: '../../core/mover.ts', battle: '../../battle/rules/fire.ts' };
const TARGETS = [...LAYERS, ...PACKAGES, ...Object.values(INSIDES), './testing/helper.ts'];

const folderOf = (layer) => (layer === 'app' ? 'app' : `src/${layer}`);
const probeOf = (layer) => `${folderOf(layer)}/nested/probe.ts`;
const specifier = (layer, target) =>
  LAYERS.includes(target) ? posix.relative(posix.dirname(probeOf(layer)), `${folderOf(target)}/index.ts`) : target;

let project;
let diagnostics;

// Lints a project in which every layer imports every target, one a line.
beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'marchline-boundaries-'));
  copyFileSync('.oxlintrc.json', join(project, '.oxlintrc.json'));
  for (const layer of LAYERS) {
    const file = join(project, probeOf(layer));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, TARGETS.map((target) => `import '${specifier(layer, target)}';\n`).join(''));
  }
  const oxlint = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd: project, encoding: 'utf8' });
  diagnostics = JSON.parse(stdout).diagnostics;
});

afterAll(() => rmSync(project, { recursive: true }));

test.each(LAYERS)('the linter lets %s import only what its layer may', (layer) => {
  const refused = diagnostics
    .filter(({ filename }) => filename.replaceAll('\\', '/') === probeOf(layer))
    .map(({ labels }) => TARGETS[labels[0].span.line - 1]);
  const accepted = TARGETS.filter((target) => !refused.includes(target));
  const expected = [
    layer,
    ...MAY_IMPORT[layer],
    layer === 'core' ? INSIDES.core : layer === 'battle' ? [] : 'zod',
  ].flat();
  expect(new Set(accepted)).toEqual(new Set(expected));
});
