import { TimeQueue, type ModelGroup } from '../core/internal.ts';
import type { BattleEvent } from './events.ts';
import { countLeak, countSpawn, startWave } from './rules/score.ts';
import { fullHealthOf } from './setup.ts';
import type { State } from './state.ts';

/**
 * A battle in which nothing fights, with no ticks: each enemy's exit is known when it spawns. Each call of the result
 * gives the next few events, and at the end none.
 */
export function playUnopposed(state: State): () => BattleEvent[] {
  const exits = new TimeQueue();
  // By each enemy's id. A million objects that lived until their exits would cost more than all the rest.
  const [groups, indexes] = [new Array<ModelGroup>(), new Array<number>()];
  function count(how: typeof countLeak, id: number, end: 'start' | 'last', time: number): void {
    const [group, index] = [groups[id]!, indexes[id]!];
    const { x, y } = group.routeOf(index)[end];
    const health = fullHealthOf(state.setup, group);
    how(state, { id, type: group.enemy, group: group.number, index, x, y, health }, time);
  }
  return () => {
    state.events = [];
    const exitTime = exits.nextTime;
    const due = state.waves.take(exitTime);
    if (due?.group) {
      groups.push(due.group);
      indexes.push(due.index);
      exits.add(due.time + due.group.lifetimeOf(due.index), state.spawned);
      count(countSpawn, state.spawned++, 'start', due.time);
    } else if (due) startWave(state, due);
    else if (exitTime < Infinity) count(countLeak, exits.take(), 'last', exitTime);
    return state.events;
  };
}
