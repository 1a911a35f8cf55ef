export { createBattle, type Battle, type BattleOptions } from './battle.ts';
export type { BattleEvent, Command } from './events.ts';
export type { BattleLevel } from './level-data.ts';
export type { BattleEnemy, BattleShot, Tower } from './view.ts';
