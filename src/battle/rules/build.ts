import { EPSILON, type Point } from '../../core/internal.ts';
import type { Command } from '../events.ts';
import { TowerWatch } from '../TowerWatch.ts';
import { distanceBetween } from '../distance.ts';
import type { TowerType } from '../unitTypes.ts';
import type { State } from '../state.ts';
import { newTower, type TowerState } from '../towers.ts';
import { keepReload } from './reload.ts';
import { startWave } from './score.ts';

/** A legal command. `step` is the index of the plan's step that asked for it, or -1. */
interface Action {
  readonly cost: number;
  carryOut(step: number): void;
}

/** What a command would do now, gold aside, or why it is illegal. It changes nothing. */
export function judge(state: State, command: Command): Action | string {
  const { do: verb, type: id, x, y } = command;
  if (verb === 'call') return call(state);
  if (!['build', 'upgrade', 'sell'].includes(verb)) return `"${verb}" is not build, upgrade, sell or call.`;
  if (!Number.isFinite(x) || !Number.isFinite(y)) return 'It needs a place: an x and a y.';
  const point = { x: x!, y: y! };
  const type = state.setup.towerTypes[state.setup.towerTypeById.get(id ?? '') ?? -1];
  if (verb !== 'sell' && !type) return id ? `The level has no tower type "${id}".` : 'It needs a tower type.';
  if (verb === 'build') return build(state, point, type!);
  const [tower] = towersAt(state, point).toSorted((a, b) => distanceBetween(a, point) - distanceBetween(b, point));
  if (!tower) return 'No tower stands there.';
  return verb === 'sell' ? sell(state, tower) : upgrade(state, tower, type!);
}

/** Has the towers that were built, upgraded or sold watch their new ranges. */
export function watchChanges(state: State): void {
  const { towers, changed, enemies } = state;
  const reach = state.towerWatch.reach.of(towers, changed);
  state.towerWatch = new TowerWatch(reach, towers.length);
  for (const enemy of enemies.values()) state.towerWatch.add(enemy);
  state.work += reach.size * changed.size + towers.length + enemies.size;
  changed.clear();
}

/** The standing towers of the slot or cell that a point is in. Only starting towers can share one. */
function towersAt(state: State, point: Point): TowerState[] {
  if (!state.sites) {
    state.sites = new Map();
    for (const tower of state.towers) if (tower.sold === Infinity) towersAt(state, tower).push(tower);
  }
  const { key } = state.setup.places.siteOf(point);
  if (!state.sites.has(key)) state.sites.set(key, []);
  return state.sites.get(key)!;
}

function freeId({ setup, towers }: State): string {
  let id = `built${towers.length - setup.towers.length + 1}`;
  while (setup.towerIds.has(id)) id += '+';
  return id;
}

function build(state: State, point: Point, type: TowerType): Action | string {
  if (!type.buildable) return `The tower type "${type.name}" cannot be built: only an upgrade gives it.`;
  const site = state.setup.places.at(point);
  if (typeof site === 'string') return site;
  if (towersAt(state, site).length > 0) return 'A tower stands there already.';
  const { id: towerType, cost } = type;
  const { x, y } = site;
  function carryOut(step: number): void {
    const { towers, time } = state;
    const tower = newTower(
      { number: towers.length, id: freeId(state), type: towerType, x, y, step, built: time },
      type,
    );
    towers.push(tower);
    towersAt(state, tower).push(tower);
    state.changed.add(tower);
    state.gold -= cost;
    state.events.push({ type: 'build', time, step, x, y, tower: tower.number, towerType, cost });
  }
  return { cost, carryOut };
}

function upgrade(
  state: State,
  tower: TowerState,
  { id: towerType, number: typeIndex, name, cost }: TowerType,
): Action | string {
  const before = state.setup.towerTypes[tower.typeIndex]!;
  if (!before.upgrades.includes(towerType))
    return `The tower there is "${before.name ?? tower.type}", which has no upgrade to "${name}".`;
  function carryOut(step: number): void {
    const { x, y, number } = tower;
    keepReload(tower, before);
    Object.assign(tower, { type: towerType, typeIndex, rank: tower.rank + 1, paid: tower.paid + cost });
    state.changed.add(tower);
    state.gold -= cost;
    state.events.push({ type: 'upgrade', time: state.time, step, x, y, tower: number, towerType, cost });
  }
  return { cost, carryOut };
}

/** What selling gives for a tower that has cost so much in all. */
export function refundOf(paid: number, refund: number): number {
  return Math.floor(refund * paid + EPSILON);
}

function sell(state: State, tower: TowerState): Action {
  function carryOut(step: number): void {
    const { x, y, number, type: towerType } = tower;
    const refund = refundOf(tower.paid, state.setup.refund);
    const standing = towersAt(state, tower);
    standing.splice(standing.indexOf(tower), 1);
    tower.sold = state.time;
    state.changed.add(tower);
    state.gold += refund;
    state.events.push({ type: 'sell', time: state.time, step, x, y, tower: number, towerType, refund });
  }
  return { cost: 0, carryOut };
}

function call(state: State): Action | string {
  const wave = state.waves.progress.started;
  const next = state.setup.model.waves[wave];
  if (!next) return 'Every wave has started.';
  const { callBonus: bonus = 0 } = next.data;
  function carryOut(step: number): void {
    state.gold += bonus;
    state.events.push({ type: 'call', time: state.time, step, wave, bonus });
    startWave(state, state.waves.call(state.time));
  }
  return { cost: 0, carryOut };
}
