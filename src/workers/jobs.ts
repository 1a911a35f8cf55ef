import { heatMap, type HeatMap, type Reach } from '../balance/coverage.ts';
import { fight, type Outcome } from '../balance/fight.ts';
import type { BattleLevel } from '../battle/index.ts';
import type { Level } from '../level/schema.ts';
import type * as FileJobs from './fileJobs.ts';

type FileJobs = typeof FileJobs;

/** All that a worker can do. Arguments and answers are plain data. */
export interface Jobs extends FileJobs {
  fight(level: BattleLevel): Outcome;
  heatMap(level: Level, reach: Reach): HeatMap;
}

export type JobName = keyof Jobs;
export type Answer<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;
/** Told what part of a job is done, from 0 to 1, by the jobs that know. */
export type OnProgress = (part: number) => void;

export async function runJob(name: JobName, args: unknown[], onProgress: OnProgress): Promise<unknown> {
  if (name === 'fight') return fight(...(args as Parameters<Jobs['fight']>), onProgress);
  if (name === 'heatMap') return heatMap(...(args as Parameters<Jobs['heatMap']>), onProgress);
  // The readers and writers are large, and the first screen needs none.
  const job = (await import('./fileJobs.ts'))[name] as (...given: unknown[]) => unknown;
  return job(...args);
}
