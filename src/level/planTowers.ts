import { SLOT, slotFinder } from '../battle/internal.ts';
import { derived } from './derived.ts';
import { cellAt, pointKey, type Point } from './geometry.ts';
import { markersByKind } from './markers.ts';
import type { Level, Marker, Plan, Step, Tower, TowerType } from './schema.ts';

// A plan as it reads, with no battle: which tower each step is about. When a step runs is for the battle to say.

/** A tower that stands from the start or that a step builds. */
export interface PlanTower extends Point {
  /** Undefined for one that a step builds. */
  starting: Tower | undefined;
  /** The indexes of its steps in order, its build step among them. */
  steps: number[];
}

export interface PlanReading {
  /** The starting towers, then one for each build step. */
  towers: PlanTower[];
  /** By step. Undefined for a call, and for a step whose place has no tower by its turn. */
  towerOf: (PlanTower | undefined)[];
}

export function placeOf({ do: action, x, y }: Step): Point | undefined {
  return action === 'call' || x === undefined || y === undefined ? undefined : { x, y };
}

export function slotsOf(level: Level): Marker[] {
  return markersByKind(level).get(SLOT) ?? [];
}

const slotFinderOf = derived(
  (level) => [level.markers],
  (level) => slotFinder(slotsOf(level)),
);

export function slotAt(level: Level, point: Point): Marker | undefined {
  return level.markers && slotFinderOf(level)(point);
}

/** The same for any two points that cannot both have a tower. */
export function placeKey(level: Level, point: Point): string {
  return pointKey(slotAt(level, point) ?? cellAt(point));
}

export const readPlan = derived(
  (level, plan: Plan) => [plan.steps, level.towers, level.markers],
  (level, [plan]): PlanReading => {
    const towers = level.towers.map((starting): PlanTower => ({ x: starting.x, y: starting.y, starting, steps: [] }));
    const standing = new Map(towers.toReversed().map((tower) => [placeKey(level, tower), tower]));
    const towerOf = plan.steps.map((step, index) => {
      const place = placeOf(step);
      if (!place) return undefined;
      const key = placeKey(level, place);
      if (step.do === 'build') {
        const { x, y } = slotAt(level, place) ?? place;
        const built: PlanTower = { x, y, starting: undefined, steps: [index] };
        towers.push(built);
        if (!standing.has(key)) standing.set(key, built);
        return built;
      }
      const tower = standing.get(key);
      tower?.steps.push(index);
      if (step.do === 'sell') standing.delete(key);
      return tower;
    });
    return { towers, towerOf };
  },
);

/** What a tower has become by some point of its plan. */
export interface Stage {
  type: TowerType | undefined;
  paid: number;
  isSold: boolean;
  /** How many of its upgrade steps so far ask for a type that it could not become. */
  misfits: number;
}

function typeWith({ towerTypes }: Level, id: string | undefined): TowerType | undefined {
  return towerTypes.find((type) => type.id === id);
}

export function upgradesFrom(level: Level, type: TowerType | undefined): TowerType[] {
  return [...new Set(type?.upgrades?.flatMap(({ to }) => typeWith(level, to) ?? []))];
}

/** The id of the type that a tower starts as. */
export function firstTypeOf({ steps }: Plan, tower: PlanTower): string {
  return tower.starting?.type ?? steps[tower.steps[0]!]!.type ?? '';
}

/** A tower once it stands and all its steps before an index have run. */
export function stageOf(level: Level, plan: Plan, tower: PlanTower, before = Infinity): Stage {
  const type = typeWith(level, firstTypeOf(plan, tower));
  const stage: Stage = { type, paid: type?.cost ?? 0, isSold: false, misfits: 0 };
  for (const step of tower.steps.flatMap((index) => (index < before ? plan.steps[index]! : []))) {
    if (step.do === 'sell') stage.isSold = true;
    if (step.do !== 'upgrade') continue;
    const next = upgradesFrom(level, stage.type).find(({ id }) => id === step.type);
    if (next) Object.assign(stage, { type: next, paid: stage.paid + next.cost });
    else stage.misfits++;
  }
  return stage;
}

/** How many upgrade and sell steps have no tower that they could apply to. */
export function strandedSteps(level: Level, plan: Plan): number {
  const { towers, towerOf } = readPlan(level, plan);
  const towerless = plan.steps.filter((step, i) => (step.do === 'upgrade' || step.do === 'sell') && !towerOf[i]);
  return towers.reduce((sum, tower) => sum + stageOf(level, plan, tower).misfits, towerless.length);
}
