import { TimeQueue } from '../core/internal.ts';
import type { BattleEvent } from './events.ts';
import { countLeak, countSpawn, startWave, type Leaver } from './rules/score.ts';
import type { Setup } from './setup.ts';
import { startOf } from './state.ts';

/**
 * A battle in which nothing fights, with no ticks: each enemy's exit is known when it spawns. Each call of the result
 * gives the next few events, and at the end none.
 */
export function playUnopposed(setup: Setup): () => BattleEvent[] {
  const state = startOf(setup);
  const exits = new TimeQueue<Leaver & { time: number; order: number }>();
  return () => {
    state.events = [];
    const due = state.waves.take(exits.nextTime);
    const exit = due ? undefined : exits.take();
    if (exit) countLeak(state, exit, exit.time);
    else if (due?.group) {
      const { group, index } = due;
      const { id, health } = countSpawn(state, group, due);
      const time = due.time + group.lifetimeOf(index);
      exits.add({ time, order: id, id, group: group.number, index, health, route: group.routeOf(index) });
    } else if (due) startWave(state, due);
    return state.events;
  };
}
