import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Tinypool } from 'tinypool';
import { queued } from '../balance/solver/queue.ts';
import { DEFAULT_EFFORT } from '../balance/solver/solve.ts';
import { runHere, type RunTask } from '../balance/solver/tasks.ts';
import { quote, warning } from '../formats/message.ts';
import { findProblems } from '../level/problems/index.ts';
import type { Invocation, Option } from './command.ts';
import { UsageError } from './failure.ts';
import { readLevelFile, type Loaded } from './load.ts';
import { hasFolder, type Output } from './output.ts';
import { printMessages, type Terminal } from './terminal.ts';

// What `solve` and `tune` share.

const MOST_EFFORT = 100_000;
/** A search never has work for more at once. */
const MOST_WORKERS = 16;

export const SEARCH_OPTIONS: Record<string, Option> = {
  json: { help: 'Print JSON instead of text.' },
  seed: { value: 'N', help: 'Another seed gives another search. The default is 0.' },
  effort: {
    value: 'N',
    help: `How much to search. The default is ${DEFAULT_EFFORT}, and twice that takes twice as long.`,
  },
  workers: { value: 'N', help: 'How many cores to use. The default is all, and the answer is the same on any number.' },
};

export interface Searcher {
  readonly run: RunTask;
  readonly seed: number;
  readonly effort: number;
  /** Aborted by the first Ctrl+C. */
  readonly stop: AbortSignal;
  /** Rewrites one line of a terminal, and does nothing elsewhere. */
  readonly show: (progress: string) => void;
}

/** The level to search, if it can be read and the result can be written. A search is too long to learn that afterwards. */
export async function loadForSearch(
  file: string,
  output: Output | undefined,
  terminal: Terminal,
): Promise<Loaded | undefined> {
  const loaded = await readLevelFile(file, terminal);
  const { level, locate, messages } = loaded;
  // Its design problems often say why a level comes out as it does.
  const problems = level ? findProblems(level).map(({ text, place }) => ({ ...warning(text), ...locate(place) })) : [];
  printMessages(terminal, file, [...messages, ...problems]);
  return !output || (await hasFolder(output, terminal)) ? loaded : undefined;
}

function wholeNumber({ options }: Invocation, name: string, least: number, most: number): number | undefined {
  const text = options.get(name);
  if (text === undefined) return undefined;
  if (/^-?\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`--${name} takes a whole number from ${least} to ${most}, not ${quote(text)}.`);
}

/** Lends `work` the threads of a search, and ends them afterwards. */
export async function withSearcher<Result>(
  invocation: Invocation,
  { stderr }: Terminal,
  work: (searcher: Searcher) => Promise<Result>,
): Promise<Result> {
  const seed = wholeNumber(invocation, 'seed', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) ?? 0;
  const effort = wholeNumber(invocation, 'effort', 1, MOST_EFFORT) ?? DEFAULT_EFFORT;
  const threads = Math.min(wholeNumber(invocation, 'workers', 1, 1024) ?? availableParallelism(), MOST_WORKERS);
  const filename = new URL('searchThread.js', import.meta.url).href;
  const pool = threads > 1 ? new Tinypool({ filename, minThreads: threads, maxThreads: threads }) : undefined;
  // One worker is this thread, which hears of a signal only between tasks.
  const runNow: RunTask = (name, ...args) =>
    pool ? pool.run({ name, args }) : setImmediate().then(() => runHere(name, ...args));

  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  function show(progress: string): void {
    if (stderr.isTTY) stderr.write(`\r\u001b[K${progress}`);
  }
  process.once('SIGINT', stop);
  try {
    return await work({ run: queued(runNow, threads, stopping.signal), seed, effort, stop: stopping.signal, show });
  } finally {
    process.off('SIGINT', stop);
    show('');
    await pool?.destroy();
  }
}
