import { isFatal, resistanceOf } from '../damage.ts';
import type { Lasting } from '../unitTypes.ts';
import type { Effect, Enemy, Source, State } from '../state.ts';
import { dropEnded, hold } from './effects.ts';
import { kill, wound } from './wound.ts';

export function startBurn(state: State, enemy: Enemy, source: Source, { strength, ticks }: Lasting): void {
  const { towerTypes, enemyTypes } = state.setup;
  const resisted = strength * resistanceOf(towerTypes[source.typeIndex]!, enemyTypes[enemy.type]!);
  if (resisted > 0) hold(state.burns, enemy, source, resisted, state.tick + ticks);
}

/** Burns add up, and no armour stops them. */
export function burn(state: State): void {
  const { burns, tick } = state;
  if (burns.size === 0) return;
  const dying: [Enemy, Effect][] = [];
  burns.forEach((effects, enemy) => {
    let isAnyOver = false;
    for (const effect of effects) {
      const dies = isFatal(enemy.health, enemy.fullHealth, effect.strength);
      const taken = dies ? enemy.health : effect.strength;
      wound(state, enemy, taken, effect);
      state.untoldHealth -= taken;
      if (dies) return void dying.push([enemy, effect]);
      isAnyOver ||= effect.lastTick <= tick;
    }
    state.work += effects.length;
    if (isAnyOver) dropEnded(burns, enemy, tick);
  });
  for (const [enemy, effect] of dying.sort(([a], [b]) => a.id - b.id)) kill(state, enemy, effect);
}
