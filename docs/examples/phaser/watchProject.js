import { readFileSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { parse as parseJson } from 'jsonc-parser';

const LOOK_EVERY_MS = 100;

/**
 * @param {string} file
 * @returns {string | undefined}
 */
function textOf(file) {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return undefined;
  }
}

/**
 * The export of the level that is being edited, or else of the first, the wave to start at, and the roster's enemy ids.
 * @param {string} project
 * @returns {{ file: string, wave: number, roster: string[] } | undefined}
 */
function beingEdited(project) {
  /** @type {{ levels?: string[], enemies?: { id: string }[], exports?: { to: string, folder: string }[] } | undefined} */
  const manifest = parseJson(textOf(join(project, 'marchline.json')) ?? '');
  /** @type {{ level: string, wave: number } | undefined} */
  const note = parseJson(textOf(join(project, '.marchline/editing.json')) ?? '');
  const { level, wave = 0 } = note && manifest?.levels?.includes(note.level) ? note : { level: manifest?.levels?.[0] };
  const asJson = manifest?.exports?.find(({ to }) => to === 'json');
  if (!level || !asJson) return undefined;
  const roster = manifest?.enemies?.map(({ id }) => id) ?? [];
  return { file: join(project, asJson.folder, `${parse(level).name}.json`), wave, roster };
}

/**
 * A Vite plugin that sends the game a level of the project whenever Marchline rewrites its export.
 * @param {string} project The absolute path of the project's folder.
 * @returns {import('vite').Plugin}
 */
export function watchProject(project) {
  const first = beingEdited(project);
  if (!first)
    throw new Error(
      `This game needs a project with a level and a "json" export, and ${join(project, 'marchline.json')} is none. "marchline init" makes one.`,
    );
  return {
    name: 'marchline-project',
    config: () => ({ define: { 'import.meta.env.VITE_WATCHING': 'true' } }),
    configureServer({ httpServer, ws }) {
      /** @type {string | undefined} */
      let sent;
      const look = () => {
        const { file, wave, roster } = beingEdited(project) ?? first;
        const version = `${file} ${statSync(file, { throwIfNoEntry: false })?.mtimeMs}`;
        if (version !== sent) ws.send('marchline:level', { name: parse(file).base, text: textOf(file), wave, roster });
        sent = version;
      };
      // A watcher would miss the first exports, whose folder does not exist yet.
      const timer = setInterval(look, LOOK_EVERY_MS);
      httpServer?.on('close', () => clearInterval(timer));
      ws.on('marchline:ready', () => (sent = undefined));
    },
  };
}
