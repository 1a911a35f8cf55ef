import { derived } from '../derived.ts';
import type { Check, Problem } from './check.ts';
import { misspeltResistance, misspeltSlot } from './checks/spelling.ts';
import { WRONG_VALUES } from './checks/values.ts';
import { instantLoop } from './checks/instantLoop.ts';
import { nearMiss } from './checks/nearMiss.ts';
import { noPath, shortPath, unreachablePath, manyRoutes } from './checks/paths.ts';
import {
  missingChild,
  missingEnemy,
  missingLinkTarget,
  missingPath,
  missingTowerType,
  missingUpgrade,
} from './checks/references.ts';
import { tileRows, unknownTile, unbuildableTower } from './checks/tiles.ts';
import { longTimeline, waveNeverStarts, waveWaitsForKills } from './checks/timeline.ts';
import { unwalkableLeg } from './checks/unwalkableLeg.ts';
import { zeroLengthLeg, zeroGroupSpeed, zeroLegSpeed, zeroSpeed, zeroWeights } from './checks/zeros.ts';
import { overspent } from './checks/overspent.ts';
import { ownDescendant, tooManyChildren } from './checks/children.ts';
import { slotOnRoad, towerOnRoad } from './checks/onRoad.ts';
import { stepNeverRuns } from './checks/steps.ts';
import { needsUpgrade, unhittableEnemy, unhurtEnemy, unreachableUpgrade } from './checks/roster.ts';

export type { Problem } from './check.ts';
export { stepNeverPaid, type UnpaidStep } from './checks/steps.ts';

const CHECKS: Check[] = [
  noPath,
  shortPath,
  missingLinkTarget,
  missingPath,
  missingEnemy,
  missingTowerType,
  missingChild,
  missingUpgrade,
  ownDescendant,
  tooManyChildren,
  zeroSpeed,
  zeroGroupSpeed,
  zeroLegSpeed,
  instantLoop,
  waveNeverStarts,
  waveWaitsForKills,
  longTimeline,
  manyRoutes,
  nearMiss,
  unreachablePath,
  zeroLengthLeg,
  zeroWeights,
  unwalkableLeg,
  unbuildableTower,
  towerOnRoad,
  slotOnRoad,
  misspeltSlot,
  misspeltResistance,
  ...WRONG_VALUES,
  overspent,
  unhittableEnemy,
  unhurtEnemy,
  needsUpgrade,
  unreachableUpgrade,
  stepNeverRuns,
  tileRows,
  unknownTile,
];

/** The level's design problems that need no battle, errors first. */
export const findProblems = derived(
  (level) => [level],
  (level): Problem[] =>
    CHECKS.flatMap((check) => check(level)).toSorted(
      (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'),
    ),
);
