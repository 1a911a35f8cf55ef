import { build } from 'vite';

/**
 * Builds something that shares no file with the editor, in memory.
 * @param {import('vite').InlineConfig} config
 * @returns {Promise<[name: string, content: string | Uint8Array][]>}
 */
export async function buildApart(config) {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    ...config,
    build: { ...config.build, write: false },
  });
  const files = [built].flat().flatMap((result) => ('output' in result ? result.output : []));
  return files.map((file) => [file.fileName, 'code' in file ? file.code : file.source]);
}
