import { lstat, mkdir, readFile, realpath, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, sep } from 'node:path';
import { LIMITS, limitText } from '../../level/limits.ts';
import { codeOf } from '../failure.ts';
import { writeTogether } from '../files.ts';

function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(codeOf(error));
}

/** With every link resolved, also for a file that is yet to be made. */
export async function realPathOf(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (!isMissing(error) || dirname(path) === path) throw error;
    const entry = await lstat(path).catch(() => undefined);
    if (entry?.isSymbolicLink()) throw new Error('it is a link that leads nowhere', { cause: error });
    return join(await realPathOf(dirname(path)), basename(path));
  }
}

/** A project's folder. Whatever is read or written through it lies inside it, links resolved. */
export class Folder {
  private constructor(
    /** As the user named it. */
    readonly given: string,
    readonly root: string,
  ) {}

  static async at(given: string): Promise<Folder> {
    return new Folder(given, await realpath(given));
  }

  /** How the terminal names a file of the project. */
  shown(path: string): string {
    return join(this.given, path);
  }

  /** The project's path for a real path, if that is inside. */
  pathOf(real: string): string | undefined {
    const isInside = real.startsWith(this.root.endsWith(sep) ? this.root : this.root + sep);
    return isInside ? relative(this.root, real).split(sep).join('/') : undefined;
  }

  async real(path: string): Promise<string> {
    const real = await realPathOf(join(this.root, path));
    if (this.pathOf(real) === undefined) throw new Error("it leads out of the project's folder");
    return real;
  }

  /** The same for every path that leads to one file. Letter case counts for nothing on most designers' disks. */
  async placeOf(path: string): Promise<string> {
    return (await this.real(path).catch(() => path)).toLowerCase();
  }

  /** Changes whenever the file does. Empty where there is none. */
  async stamp(path: string): Promise<string> {
    const found = await stat(join(this.root, path), { bigint: true }).catch(() => undefined);
    return found ? `${found.ino} ${found.size} ${found.mtimeNs} ${found.ctimeNs}` : '';
  }

  /** Undefined where there is no such file. */
  async read(path: string): Promise<Buffer | undefined> {
    try {
      const real = await this.real(path);
      const found = await stat(real);
      if (!found.isFile()) throw new Error(found.isDirectory() ? 'it is a folder' : 'it is no ordinary file');
      if (found.size > LIMITS.fileBytes) throw new Error(`it is past ${limitText('fileBytes')}`);
      return await readFile(real);
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
  }

  /** Writes those files whose content differs, each whole or not at all, and gives their paths. */
  async write(contents: ReadonlyMap<string, string | Uint8Array>): Promise<string[]> {
    const changed = new Map<string, string | Uint8Array>();
    const paths = [];
    for (const [path, content] of contents) {
      if ((await this.read(path))?.equals(Buffer.from(content))) continue;
      const real = await this.real(path);
      await mkdir(dirname(real), { recursive: true });
      changed.set(real, content);
      paths.push(path);
    }
    await writeTogether(changed);
    return paths;
  }

  /** Of a link, it removes the link alone. */
  async remove(path: string): Promise<void> {
    await this.real(path);
    await rm(join(this.root, path), { force: true });
  }
}
