import { createStore } from 'zustand/vanilla';
import type { Outcome } from '../balance/fight.ts';
import { unpaidStepOf } from '../balance/unpaidStep.ts';
import { findingOf, type Finding } from '../balance/verdict.ts';
import { sameInputs } from '../level/Cache.ts';
import { itemsOf } from '../level/items.ts';
import type { UnpaidStep } from '../level/problems/index.ts';
import type { Level, Plan } from '../level/schema.ts';
import { nameOf } from '../level/wording.ts';
import type { Background } from './Background.ts';
import { battleInputs, newBattle } from './battles.ts';
import { Calculation } from './Calculation.ts';

/** What is kept of a plan's battle. */
export interface PlanResult extends Pick<Outcome, 'waves' | 'steps'> {
  /** As it was when it was played. */
  plan: Plan;
  inputs: unknown[];
  finding: Finding;
  unpaid: UnpaidStep | undefined;
}

export function isFresh(result: PlanResult | undefined, level: Level, plan: Plan): boolean {
  return result !== undefined && sameInputs(result.inputs, battleInputs(level, plan));
}

/** The latest result of every plan. The preview's battle gives one, and the rest are fought one after another. */
export class PlanResults {
  /** By plan id. */
  readonly store = createStore<ReadonlyMap<string, PlanResult>>(() => new Map());
  readonly others = new Calculation<void>();

  constructor(private readonly background: Background) {}

  record(level: Level, plan: Plan, outcome: Outcome): void {
    const { waves, steps } = outcome;
    const finding = findingOf(level, outcome);
    const unpaid = unpaidStepOf(level, plan, outcome);
    const result = { plan, inputs: battleInputs(level, plan), finding, unpaid, waves, steps };
    this.store.setState(new Map(this.store.getState()).set(plan.id, result), true);
  }

  /** The waves of a plan in this very level, whatever is edited or opened in the meantime. */
  async wavesOf(level: Level, plan: Plan): Promise<Outcome['waves']> {
    const result = this.store.getState().get(plan.id);
    return (result && isFresh(result, level, plan) ? result : await this.fight(level, plan)).waves;
  }

  private fight(level: Level, plan: Plan, stop?: AbortController): Promise<Outcome> {
    return this.background.run(`Playing ${nameOf(plan)}`, 'fight', [newBattle(level, plan)], stop);
  }

  update(level: Level, previewed: Plan | undefined, delay: number): void {
    const plans = itemsOf(level, 'plan').filter((plan) => plan !== previewed);
    if (plans.length === 0) return this.others.clear();
    const fightAll = async (stop: AbortController): Promise<void> => {
      for (const plan of plans) {
        if (isFresh(this.store.getState().get(plan.id), level, plan)) continue;
        this.record(level, plan, await this.fight(level, plan, stop));
      }
    };
    this.others.ask([...battleInputs(level, plans[0]), ...plans], fightAll, delay);
  }

  clear(): void {
    this.others.clear();
    this.store.setState(new Map(), true);
  }
}
