import { networkOf } from '../level/network.ts';
import { findProblems } from '../level/problems/index.ts';
import { routesOf } from '../level/routes.ts';
import type { Level } from '../level/schema.ts';
import { simulationOf } from '../level/simulation.ts';
import { tileIndexes } from '../level/tiles.ts';
import { nextTask } from '../workers/nextTask.ts';
import { measuresOf } from '../formats/json/measure.ts';

/** Derives what showing a level needs, a value a task, so that a large one from a worker does not freeze the page. */
export async function prepare(level: Level): Promise<void> {
  for (const derive of [tileIndexes, networkOf, routesOf, simulationOf, findProblems, measuresOf]) {
    derive(level);
    await nextTask();
  }
}
