import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { EditorPage, expect, test as base } from './editor.ts';

export const ROSTER = {
  enemies: [
    { id: 'grunt', name: 'Grunt', speed: 2, health: 40, bounty: 5 },
    { id: 'bat', name: 'Bat', speed: 3, health: 20, bounty: 3 },
  ],
  towerTypes: [{ id: 'archer', name: 'Archer', range: 3, damage: 20, rate: 2, cost: 50 }],
};

/** A level that relies on `ROSTER`, with a wave for each of these enemies. */
export function listedLevel(name: string, enemies = ['grunt'], more: object = {}) {
  const waypoints = [
    { id: 'p1', x: 0, y: 2 },
    { id: 'p2', x: 8, y: 2 },
    { id: 'p3', x: 8, y: 7 },
  ];
  return {
    format: 'marchline',
    version: 2,
    name,
    grid: { width: 12, height: 8 },
    gold: 100,
    paths: [{ id: 'road', name: 'Road', waypoints }],
    waves: enemies.map((enemy, i) => ({
      id: `w${i + 1}`,
      groups: [{ id: `g${i + 1}`, enemy, path: 'road', count: 5 }],
    })),
    towers: [{ id: 't1', type: 'archer', x: 6, y: 4 }],
    ...more,
  };
}

/** A folder on disk, and `marchline DIR` running on it. */
export class ProjectFolder {
  readonly root = mkdtempSync(join(tmpdir(), 'marchline-project-'));
  address = '';
  private server: ChildProcess | undefined;

  /** Objects are written as JSON. */
  write(files: Record<string, string | Uint8Array | object>) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.root, path)), { recursive: true });
      const isData = typeof content === 'object' && !(content instanceof Uint8Array);
      writeFileSync(join(this.root, path), isData ? JSON.stringify(content, undefined, 2) : content);
    }
  }

  /** Writes a project of these levels, by file. Unless told, it has `ROSTER` and one JSON export into `game`. */
  make(levels: Record<string, string | object>, fields: object = {}) {
    const project = { format: 'marchline-project', version: 1, name: 'Ember Keep', levels: Object.keys(levels) };
    const exports = [{ to: 'json', folder: 'game' }];
    this.write({ ...levels, 'marchline.json': { ...project, ...ROSTER, exports, ...fields } });
  }

  text(path: string) {
    return existsSync(join(this.root, path)) ? readFileSync(join(this.root, path), 'utf8') : undefined;
  }

  json(path: string) {
    return JSON.parse(this.text(path) ?? 'null');
  }

  /** Waits for something in a JSON file. */
  expectIn(path: string, pick: (data) => unknown) {
    return expect.poll(() => this.json(path) && pick(this.json(path)), { intervals: [50] });
  }

  files() {
    const paths = readdirSync(this.root, { recursive: true, encoding: 'utf8' });
    return paths.filter((path) => statSync(join(this.root, path), { throwIfNoEntry: false })?.isFile()).toSorted();
  }

  /** Starts the server: again on the same port, if it has run before. */
  async serve() {
    const port = this.address ? new URL(this.address).port : '0';
    this.server = spawn(process.execPath, ['dist/lib/cli/main.js', this.root, '--port', port], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [printed] = await once(this.server.stdout!, 'data');
    this.address = /http:\S+/.exec(String(printed))![0];
  }

  async stop() {
    const { server } = this;
    this.server = undefined;
    if (server?.kill()) await once(server, 'exit');
  }

  /** Serves the project, if that has not been done, and opens it. */
  async open(page: Page) {
    if (!this.server) await this.serve();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(this.address);
    await expect(page).toHaveTitle(/ · Marchline/);
    return new EditorPage(page);
  }
}

export const test = base.extend<{ folder: ProjectFolder }>({
  folder: async ({ context, consoleErrors: _checkedLast }, provide) => {
    const folder = new ProjectFolder();
    await provide(folder);
    // A page that outlived its server would log failed requests.
    for (const page of context.pages()) await page.close();
    await folder.stop();
    rmSync(folder.root, { recursive: true, force: true });
  },
});

export { expect };
