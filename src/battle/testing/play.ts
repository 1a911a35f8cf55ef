import { roadLevel, wave } from '../../balance/testing/levels.ts';
import { createBattle, type Battle, type BattleEvent } from '../index.ts';

export const BOW = { id: 'bow', range: 20, damage: 10, rate: 0.01, cost: 30 };

/** The straight road, at ten ticks a second. Unless changed, its one tower type reaches it all and fires once. */
export function battleOn(parts: object): Battle {
  return createBattle(roadLevel({ version: 2, tickRate: 10, towerTypes: [BOW], ...parts }));
}

/** One wave, with a group of one grunt for each of these. */
export function waveOf(...groups: object[]): object[] {
  return [{ id: 'w1', groups: groups.map((group, i) => wave(`w${i}`, group).groups![0]) }];
}

/** Plays up to and including the tick at this time. */
export function playTo(battle: Battle, time: number): BattleEvent[] {
  const events = battle.step();
  while (battle.time < time - 1e-6) events.push(...battle.step());
  return events;
}

export function only<Type extends BattleEvent['type']>(type: Type, events: BattleEvent[]): BattleEvent<Type>[] {
  return events.filter((event) => event.type === type) as BattleEvent<Type>[];
}
