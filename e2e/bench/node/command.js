import assert from 'node:assert';
import { spawnSync } from 'node:child_process';

/**
 * Runs the built command line, with `options` for `spawnSync`.
 * @param {string[]} args
 * @returns {{ seconds: number, megabytes: number, output: string } | undefined} Nothing if it was stopped.
 */
export function timeCommand(args, options) {
  const command = ['--import', import.meta.resolve('./peakMemory.js'), 'dist/lib/cli/main.js', ...args];
  const start = performance.now();
  const { status, signal, stdout, stderr, output } = spawnSync(process.execPath, command, {
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    maxBuffer: Infinity,
    killSignal: 'SIGKILL',
    ...options,
  });
  const seconds = (performance.now() - start) / 1000;
  if (signal) return undefined;
  assert(status === 0, `"${args.join(' ')}" failed: ${String(stderr)}`);
  return { seconds, megabytes: Number(output[3]) / 1024, output: String(stdout) };
}
