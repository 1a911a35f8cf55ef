import { judge, startOf, type Command, type State, type TowerState } from '../../battle/internal.ts';
import { addTo } from '../addTo.ts';
import { derived } from '../derived.ts';
import { placeOf } from '../planTowers.ts';
import type { Level, Plan, Step, Wave } from '../schema.ts';
import { waveBoundsOf, type WaveBounds } from './waveBounds.ts';
import { setupOf } from './setup.ts';

// Steps run in order, so whether one is legal hangs only on those before it, and the engine can judge it with no battle.
// When a wave starts does depend on the battle, so a step that may run counts as sound. Gold is left to the battle.

type Fault =
  { kind: 'illegal'; reason: string } | { kind: 'missingWave'; id: string } | { kind: 'lateWave'; wave: Wave };

/** A step that no battle runs. */
export interface DeadStep {
  plan: Plan;
  planIndex: number;
  index: number;
  fault: Fault;
  /** The later upgrades and sales at its place that fail with it. */
  followers: number[];
}

/** Makes a check for one plan. It is given the steps in order, and carries out those with no fault. */
function stepChecker(level: Level, state: State, bounds: WaveBounds): (step: Step) => Fault | undefined {
  const { latestStarts, callsNeeded } = bounds;
  let calls = 0;
  /** At least so many waves have started. */
  let started = 0;

  function waitFor(id: string): Fault | undefined {
    const wave = state.setup.waveById.get(id);
    if (wave === undefined) return { kind: 'missingWave', id };
    if (callsNeeded[wave]! > calls) return { kind: 'lateWave', wave: level.waves[wave]! };
    started = Math.max(started, wave + 1);
    return undefined;
  }

  function call(): Fault | undefined {
    if (started >= latestStarts.length) return { kind: 'illegal', reason: 'Every wave has started by then.' };
    started++;
    calls++;
    return undefined;
  }

  return (step) => {
    const late = step.wave ? waitFor(step.wave) : undefined;
    while (latestStarts[started]! <= step.at) started++;
    if (late || step.do === 'call') return late ?? call();
    const action = judge(state, step as Command);
    if (typeof action === 'string') return { kind: 'illegal', reason: action };
    action.carryOut(-1);
    return undefined;
  };
}

/** Of every plan, in order. */
export const deadStepsOf = derived(
  (level) => [level.plans, setupOf(level)],
  (level): DeadStep[] => {
    if (!level.plans?.length) return [];
    const setup = setupOf(level);
    const [start, bounds] = [startOf(setup), waveBoundsOf(setup)];
    const startingAt = new Map<string, TowerState[]>();
    for (const tower of setup.towers) addTo(startingAt, setup.places.siteOf(tower).key, tower);
    return level.plans.flatMap((plan, planIndex) => {
      const sites = plan.steps.map(placeOf).map((place) => (place ? setup.places.siteOf(place).key : ''));
      // Only the towers that it names, so that many plans and many towers do not multiply.
      const towers = [...new Set(sites)].flatMap((site) => startingAt.get(site) ?? []).map((tower) => ({ ...tower }));
      const faultOf = stepChecker(level, { ...start, towers, events: [], changed: new Set() }, bounds);
      const lastDeadAt = new Map<string, DeadStep>();
      return plan.steps.flatMap((step, index) => {
        const [site, fault] = [sites[index]!, faultOf(step)];
        const cause = lastDeadAt.get(site);
        if (!fault) lastDeadAt.delete(site);
        else if (site && cause && fault.kind === 'illegal' && step.do !== 'build') cause.followers.push(index);
        else return lastDeadAt.set(site, { plan, planIndex, index, fault, followers: [] }).get(site)!;
        return [];
      });
    });
  },
);
