export { createBattle, type Battle, type BattleEnemy, type BattleOptions } from './battle.ts';
export type { BattleEvent, Command } from './events.ts';
export type { BattleLevel, Tower } from './setup.ts';
