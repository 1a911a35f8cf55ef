import { judge, startOf, type Command, type State, type TowerState } from '../../battle/internal.ts';
import { derived } from '../derived.ts';
import { placeOf } from '../planTowers.ts';
import type { Level, Plan, Step, Wave } from '../schema.ts';
import { prospectsOf, type Prospects } from './prospects.ts';
import { setupOf } from './setup.ts';

// Steps run in order, so whether one is legal hangs only on those before it, and the engine can judge it with no battle.
// Time does hang on the battle, and there every doubt goes to the plan. Gold is left to the battle itself.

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

/** Makes a judge for one plan, who is given its steps in order and carries out those with no fault. */
function rehearser(level: Level, state: State, prospects: Prospects): (step: Step) => Fault | undefined {
  const { latestStarts, callsNeeded } = prospects;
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
    const [start, prospects] = [startOf(setup), prospectsOf(setup)];
    const startingAt = new Map<string, TowerState[]>();
    for (const tower of setup.towers) {
      const { key } = setup.places.siteOf(tower);
      (startingAt.get(key) ?? startingAt.set(key, []).get(key)!).push(tower);
    }
    return level.plans.flatMap((plan, planIndex) => {
      const sites = plan.steps.map(placeOf).map((place) => (place ? setup.places.siteOf(place).key : ''));
      // Only the towers that it names, so that many plans and many towers do not multiply.
      const towers = [...new Set(sites)].flatMap((site) => startingAt.get(site) ?? []).map((tower) => ({ ...tower }));
      const faultOf = rehearser(level, { ...start, towers, events: [], changed: new Set() }, prospects);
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
