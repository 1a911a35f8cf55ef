import type { HeatMap } from '../balance/coverage.ts';
import type { Outcome } from '../balance/fight.ts';
import type { BattleLevel } from '../battle/index.ts';
import { networkOf } from '../level/network.ts';
import { firstTypeOf } from '../level/planTowers.ts';
import type { Level, TowerType } from '../level/schema.ts';
import { modelOf } from '../level/simulation.ts';
import type { Background } from './Background.ts';
import { battleOf, unopposedBattleOf, withoutArt } from './battles.ts';
import { Calculation } from './Calculation.ts';
import { PlanResults } from './PlanResults.ts';
import { offeredTypes, playedPlan, selectedPlan, selectedPlanTower, shownPlan } from './plans.ts';
import { selectedItems } from './selection.ts';
import type { EditorState } from './state.ts';

/** Up to these, a battle is worked out again on every frame of a drag. Past them it waits for edits to rest. */
const LIGHT = { work: 400_000, waypoints: 500 };
const REST_MS = 200;

/** The battle that the preview plays. It is the same object for as long as nothing that matters to it changes. */
export function previewedBattle(state: EditorState): BattleLevel {
  return state.towersOn ? battleOf(state.level, shownPlan(state)) : unopposedBattleOf(state.level);
}

/** The type that the tower tool places: the selected one, or the selected tower's, or the first that it offers. */
export function chosenTowerType(state: EditorState): TowerType | undefined {
  const plan = selectedPlan(state);
  const tower = selectedPlanTower(state);
  const offered = offeredTypes(state);
  const ofTower = plan && tower ? firstTypeOf(plan, tower) : selectedItems(state, 'tower')[0]?.type;
  return selectedItems(state, 'towerType')[0] ?? offered.find(({ id }) => id === ofTower) ?? offered[0];
}

/** The figures that workers keep up to date with the open level. */
export class Figures {
  readonly battle = new Calculation<Outcome>();
  readonly heat = new Calculation<HeatMap>();
  readonly plans: PlanResults;

  constructor(private readonly background: Background) {
    this.plans = new PlanResults(background);
  }

  /** Whether the battle is quick to work out, judged by the last one that was fought. */
  isLight(level: Level): boolean {
    return (this.battle.result.value?.work ?? 0) <= LIGHT.work && networkOf(level).nodes.length <= LIGHT.waypoints;
  }

  /** The outcome of this very state's battle, whatever is edited or opened in the meantime. */
  async outcomeOf(state: EditorState, label: string): Promise<Outcome> {
    const { value, stale } = this.battle.result;
    return value && !stale ? value : this.background.run(label, 'fight', [previewedBattle(state)]);
  }

  update(state: EditorState): void {
    const { background } = this;
    const { level } = state;
    const delay = this.isLight(level) ? 0 : REST_MS;
    const battle = previewedBattle(state);
    const plan = playedPlan(state);
    const fight = async (stop: AbortController): Promise<Outcome> => {
      const outcome = await background.run('Working out the battle', 'fight', [battle], stop);
      if (plan) this.plans.record(level, plan, outcome);
      return outcome;
    };
    this.battle.ask([battle], fight, delay);
    this.plans.update(level, plan, REST_MS);

    const wantsHeat = state.heatOn && (state.tool === 'tower' || state.selection.kind === 'towerType');
    const type = wantsHeat ? chosenTowerType(state) : undefined;
    if (!type) return this.heat.clear();
    this.heat.ask(
      [modelOf(level), level.tiles, level.markers, level.grid, type.range, type.minRange, type.targets],
      (stop) => background.run('Working out the heat map', 'heatMap', [withoutArt(level), type], stop),
      delay,
    );
  }

  clear(): void {
    this.battle.clear();
    this.heat.clear();
    this.plans.clear();
  }
}
