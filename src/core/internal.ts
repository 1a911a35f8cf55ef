// What the rest of Marchline uses of the core. Only index.ts is published, and only that is a promise.

export * from './index.ts';
export { isWithinPath } from './curves.ts';
export { createFrame, MOST_ENEMIES } from './frame.ts';
export type { ModelGroup } from './group.ts';
export { idsOf, indexById } from './ids.ts';
export type { Point } from './level-data.ts';
export { compileModel, type Model, type ModelWave } from './model.ts';
export { Mover } from './mover.ts';
export { compileNetwork, type Leg, type Network, type Node } from './network.ts';
export { amount, EPSILON, fraction, lastPassing, mix } from './numbers.ts';
export { Pace } from './pace.ts';
export { between, distance, legPieces, pointOnCubic, type Cubic, type Piece } from './pieces.ts';
export { waysOut } from './routeCache.ts';
export { walkedLength, type Route, type Run } from './route.ts';
export { legPoints, passingPoint } from './shape.ts';
export { simulate, timetableOf } from './simulation.ts';
export { checkWave } from './spawner.ts';
export { TimeQueue } from './timeQueue.ts';
export { WaveQueue, type Due, type WaveProgress } from './waves.ts';
