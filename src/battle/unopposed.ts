import { TimeQueue, type ModelGroup } from '../core/internal.ts';
import type { BattleEvent } from './events.ts';
import { countLeak, countSpawn, startWave } from './rules/score.ts';
import { fullHealthOf, type Setup } from './setup.ts';
import { startOf } from './state.ts';

/**
 * A battle in which nothing fights, with no ticks: each enemy's exit is known when it spawns. Each call of the result
 * gives the next few events, and at the end none.
 */
export function playUnopposed(setup: Setup): () => BattleEvent[] {
  const state = startOf(setup);
  const exits = new TimeQueue();
  // By each enemy's id. A million objects that lived until their exits would cost more than all the rest.
  const [groups, indexes] = [new Array<ModelGroup>(), new Array<number>()];
  return () => {
    state.events = [];
    const exitTime = exits.nextTime;
    const due = state.waves.take(exitTime);
    if (due?.group) {
      exits.add(due.time + due.group.lifetimeOf(due.index), countSpawn(state, due.group, due).id);
      groups.push(due.group);
      indexes.push(due.index);
    } else if (due) startWave(state, due);
    else if (exitTime < Infinity) {
      const id = exits.take();
      const [group, index] = [groups[id]!, indexes[id]!];
      const health = fullHealthOf(setup, group);
      countLeak(state, { id, group: group.number, index, health, route: group.routeOf(index) }, exitTime);
    }
    return state.events;
  };
}
