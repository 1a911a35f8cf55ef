export { peaksOver, standingAt } from './battle.ts';
export type { Battle, GroupResult, Peaks, TowerResult, WaveResult } from './battle.ts';
export { fight, runBattle } from './fight.ts';
export type { Peak, Standing } from './ledger.ts';
export { createPlayout, type BattleFrame, type Effect, type EnemyState, type Playout } from './playout.ts';
