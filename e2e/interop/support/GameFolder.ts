import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { test as base } from '@playwright/test';
import { attemptIn, inProject, marchline } from './programs.ts';

export const RUNTIME_FOLDER = 'public/runtime';

/** A game's folder, which starts with the four runtimes in it. */
export class GameFolder {
  readonly path = mkdtempSync(join(tmpdir(), 'marchline-game-'));

  constructor() {
    for (const name of ['Marchline.cs', 'marchline.gd', 'marchline.lua', 'marchline.py']) {
      this.copy(`${RUNTIME_FOLDER}/${name}`);
    }
    this.save('project.godot', '');
  }

  copy(source: string, name = basename(source)) {
    cpSync(inProject(source), join(this.path, name));
  }

  save(name: string, text: string) {
    writeFileSync(join(this.path, name), text);
    return join(this.path, name);
  }

  read(name: string) {
    return readFileSync(join(this.path, name), 'utf8');
  }

  /** Writes level.json, and from it routes.json and routes.xml. */
  exportRoutes(level: object) {
    const file = this.save('level.json', JSON.stringify(level));
    for (const ending of ['json', 'xml']) {
      marchline('convert', file, join(this.path, `routes.${ending}`), '--to', `routes-${ending}`);
    }
    return file;
  }

  /** Engines keep their own files in here too. Godot ends with 0 after an error in a script, so that is looked for. */
  run(program: string, ...args: string[]) {
    const home = { HOME: this.path, XDG_DATA_HOME: this.path, XDG_CONFIG_HOME: this.path, XDG_CACHE_HOME: this.path };
    const env = { ...process.env, ...home, LC_ALL: 'C.UTF-8', SDL_AUDIODRIVER: 'dummy' };
    const { status, stdout, stderr } = attemptIn({ cwd: this.path, env }, program, args);
    const failed = status !== 0 || /SCRIPT ERROR|leaked/.test(stderr);
    if (failed) throw new Error(`${program} ended with ${status}:\n${stderr}${stdout.slice(-2000)}`);
    return stdout;
  }

  compile(program: string, ...sources: string[]) {
    this.run('mcs', '-langversion:4', '-warnaserror', `-out:${program}`, ...sources);
  }
}

export const test = base.extend<{ game: GameFolder }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  async game({}, provide) {
    const game = new GameFolder();
    await provide(game);
    rmSync(game.path, { recursive: true });
  },
});
