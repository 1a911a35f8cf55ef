import { heatMap, type HeatMap, type Reach } from '../balance/coverage.ts';
import { fight, type Outcome } from '../balance/fight.ts';
import type { LevelFigures } from '../balance/levelFigures.ts';
import type { TaskName } from '../balance/solver/tasks.ts';
import type { BattleLevel } from '../battle/index.ts';
import type { Level } from '../level/schema.ts';
import type * as FileJobs from './fileJobs.ts';

type FileJobs = typeof FileJobs;

/** All that a worker can do. Arguments and answers are plain data. */
export interface Jobs extends FileJobs {
  fight(level: BattleLevel): Outcome;
  heatMap(level: Level, reach: Reach): HeatMap;
  levelFigures(level: Level): LevelFigures;
  /** One piece of a search. */
  searchTask(name: TaskName, args: unknown[]): unknown;
}

export type JobName = keyof Jobs;
export type Answer<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;
/** Told what part of a job is done, from 0 to 1, by the jobs that know. */
export type OnProgress = (part: number) => void;

export async function runJob(name: JobName, args: unknown[], onProgress: OnProgress): Promise<unknown> {
  if (name === 'fight') return fight(...(args as Parameters<Jobs['fight']>), onProgress);
  if (name === 'heatMap') return heatMap(...(args as Parameters<Jobs['heatMap']>), onProgress);
  // The search, the readers and the writers are large, and the first screen needs none.
  if (name === 'searchTask')
    return (await import('../balance/solver/tasks.ts')).runTask(...(args as Parameters<Jobs['searchTask']>));
  if (name === 'levelFigures') return (await import('../balance/levelFigures.ts')).levelFigures(args[0] as Level);
  const job = (await import('./fileJobs.ts'))[name] as (...given: unknown[]) => unknown;
  return job(...args);
}
