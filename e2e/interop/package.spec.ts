import { spawn, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const INSTALL_TIMEOUT = 600_000;
const LEVEL = readFileSync(join(CHECKOUT, 'public/examples/first-path.json'), 'utf8');

const TYPED_GAME = `
import { createSimulation, createSpawner, type Follower } from 'marchline/core';
import { createBattle, type BattleEvent } from 'marchline/battle';
import { readLevel, writeLevel, type Level } from 'marchline/formats';

const level: Level = readLevel('').level!;
export const followers: Follower[] = createSpawner(level).advance(1).map((spawn) => spawn.follow());
export const events: BattleEvent[] = createBattle(level).clone().step();
export const text: string = writeLevel(level, 'xml').text;
// @ts-expect-error A time is a number.
createSimulation(level).enemiesAt('soon');
// @ts-expect-error A width is a number.
export const width: string = level.grid.width;
`;

function run(cwd: string, command: string, ...args: string[]) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    encoding: 'utf8',
    timeout: INSTALL_TIMEOUT,
  });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${error ?? ''}${stdout}${stderr}`);
  return stdout;
}

/** Packing builds, so it works on a copy: other tests are using the checkout's dist/. */
function copyCheckout(to: string) {
  const files = run(CHECKOUT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files) if (file && existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(to, file));
}

/** Each turns a copy of the source into something that `npm install` takes. */
const SOURCES = {
  'npm pack'(source: string) {
    symlinkSync(join(CHECKOUT, 'node_modules'), join(source, 'node_modules'), 'junction');
    run(source, 'npm', 'pack');
    return join(
      source,
      readdirSync(source).find((name) => name.endsWith('.tgz'))!,
    );
  },
  'a git URL'(source: string) {
    const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
    run(source, 'git', 'init');
    run(source, 'git', 'add', '.');
    run(source, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '--quiet', '-m', 'Source');
    return `git+${pathToFileURL(source).href}`;
  },
};

for (const [name, prepare] of Object.entries(SOURCES)) {
  test.describe(`installed from ${name}`, () => {
    // One worker, so that the tests share one install.
    test.describe.configure({ mode: 'default', timeout: 120_000 });
    let folder: string;
    let game: string;

    test.beforeAll(() => {
      test.setTimeout(INSTALL_TIMEOUT);
      folder = realpathSync(mkdtempSync(join(tmpdir(), 'marchline-package-')));
      game = join(folder, 'game');
      const source = join(folder, 'source');
      copyCheckout(source);
      mkdirSync(game);
      writeFileSync(join(game, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
      run(game, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', prepare(source));
      rmSync(source, { recursive: true });
    });

    test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

    test('the command serves the editor', async () => {
      const server = spawn(join(game, 'node_modules/.bin/marchline'), ['--port', '0'], { cwd: game });
      try {
        let output = '';
        for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (output += text));
        const address = /http:\/\/(127\.0\.0\.1|localhost):\d+\//;
        await expect.poll(() => output, { timeout: 30_000 }).toMatch(address);
        const [url] = address.exec(output)!;
        const html = await (await fetch(url)).text();
        expect(html).toMatch(/<title>.*Marchline/);
        const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(html)![1], url));
        expect(script.headers.get('content-type')).toContain('javascript');
        expect(await script.text()).toContain('Path tool');
        for (const file of ['Marchline.cs', 'marchline.gd', 'marchline.lua', 'marchline.py', 'samples/love.lua']) {
          const runtime = await fetch(new URL(`runtime/${file}`, url));
          expect(runtime.headers.get('content-type')).toBe('text/plain; charset=utf-8');
          expect(await runtime.text()).toBe(readFileSync(join(CHECKOUT, 'public/runtime', file), 'utf8'));
        }
      } finally {
        server.kill();
      }
    });

    test('the core, the formats and the schemas load', () => {
      const program = `
        import { createRequire } from 'node:module';
        import { createSimulation } from 'marchline/core';
        import { readLevel, writeLevel } from 'marchline/formats';
        const require = createRequire(import.meta.url);
        const xml = writeLevel(readLevel(${JSON.stringify(LEVEL)}).level, 'xml').text;
        const { x, y } = createSimulation(readLevel(xml).level).enemiesAt(0.5);
        const schema = require('marchline/schemas/level.schema.json');
        console.log([x[0], y[0], schema.type, require('marchline/package.json').name].join(' '));`;
      writeFileSync(join(game, 'load.js'), program);
      expect(run(game, process.execPath, 'load.js').trim()).toBe('2 3 object marchline');
    });

    for (const [module, moduleResolution] of [
      ['nodenext', 'nodenext'],
      ['esnext', 'bundler'],
    ]) {
      test(`the types check under ${moduleResolution}`, () => {
        const compilerOptions = {
          module,
          moduleResolution,
          target: 'es2022',
          strict: true,
          skipLibCheck: false,
          noEmit: true,
          types: [],
        };
        writeFileSync(join(game, 'typed.ts'), TYPED_GAME);
        writeFileSync(join(game, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['typed.ts'] }));
        expect(run(game, join(CHECKOUT, 'node_modules/.bin/tsc'))).toBe('');
      });
    }

    test('a game that imports the core and the battle bundles nothing else: no React, Konva or zod', async () => {
      writeFileSync(join(game, 'index.html'), '<script type="module" src="./main.js"></script>');
      writeFileSync(
        join(game, 'main.js'),
        "import * as core from 'marchline/core'; import * as battle from 'marchline/battle'; globalThis.kept = [core, battle];",
      );
      const { output } = await build({ root: game, configFile: false, logLevel: 'warn', build: { write: false } });
      const packaged = output.flatMap((chunk) => chunk.moduleIds ?? []).filter((id) => id.includes('/node_modules/'));
      expect(packaged).toContainEqual(expect.stringContaining('/core/spawner.js'));
      expect(packaged.filter((id) => !/\/marchline\/dist\/lib\/(core|battle)\//.test(id))).toEqual([]);
    });
  });
}
