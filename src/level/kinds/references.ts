import { placeKey, placeOf } from '../planTowers.ts';
import type { Level, Step } from '../schema.ts';
import { without } from '../without.ts';
import { counted, nameOf } from '../wording.ts';
import { type Redirect, CHILDREN, UPGRADES } from './families.ts';
import { GROUPS, listAt, mapIn, mapShared, PLANS } from './lists.ts';
import type { Edited } from './definition.ts';

export function namedBySteps(level: Level, field: 'type' | 'wave'): string[] {
  return PLANS.all(level).flatMap(({ steps }) => steps.flatMap((step) => step[field] ?? []));
}

function changeSteps(level: Level, change: (steps: Step[]) => Step[]): Level {
  return mapIn(PLANS, level, (plan) => {
    const steps = change(plan.steps);
    return steps === plan.steps ? plan : { ...plan, steps };
  });
}

export function redirectSteps(level: Level, field: 'type' | 'wave', to: Redirect): Level {
  return changeSteps(level, (steps) =>
    mapShared(steps, (step) => {
      const id = step[field] && to(step[field]);
      if (id === step[field]) return step;
      return id === undefined ? without(step, field) : { ...step, [field]: id };
    }),
  );
}

/** Drops the steps that name these tower types, and the later ones that work on a tower which is then never there. */
export function dropStepsOf(level: Level, gone: ReadonlySet<string>): Edited {
  const vacated = level.towers.filter(({ type }) => gone.has(type)).map((tower) => placeKey(level, tower));
  let count = 0;
  const dropped = changeSteps(level, (steps) => {
    const broken = new Map<string, Step['do']>(vacated.map((place) => [place, 'build']));
    const kept = steps.filter((step) => {
      if (step.do === 'call') return true;
      const point = placeOf(step);
      const place = point ? placeKey(level, point) : '';
      const missed = step.do === 'build' ? undefined : broken.get(place);
      if (step.do !== 'upgrade') broken.delete(place);
      if (step.do === 'sell') return missed !== 'build';
      if (missed) return false;
      if (step.type !== undefined && gone.has(step.type)) broken.set(place, step.do);
      return !broken.has(place);
    });
    count += steps.length - kept.length;
    return kept.length < steps.length ? kept : steps;
  });
  const plans = PLANS.all(level).filter((plan, i) => plan !== PLANS.all(dropped)[i]);
  const whose = plans.length === 1 ? nameOf(plans[0]!) : counted(plans.length, 'plan');
  return {
    // A call or a sale has no use for a type, but a file may give it one.
    level: redirectSteps(dropped, 'type', (id) => (gone.has(id) ? undefined : id)),
    effects: count > 0 ? [`${whose} lost ${counted(count, 'step')}.`] : [],
  };
}

type Rename = (id: string) => string;

function renameInGroups(level: Level, field: 'path' | 'enemy', to: Rename): Level {
  return mapIn(GROUPS, level, (group) =>
    to(group[field]) === group[field] ? group : { ...group, [field]: to(group[field]) },
  );
}

/** For each kind that has a name and an id, makes every reference follow a change of id. */
export const FOLLOW_ID = {
  path: (level, to) => renameInGroups(level, 'path', to),
  enemy: (level, to) =>
    mapIn(listAt('enemies'), renameInGroups(level, 'enemy', to), (enemy) => CHILDREN.redirect(enemy, to)),
  wave: (level, to) => redirectSteps(level, 'wave', to),
  towerType: (level, to) => ({
    ...redirectSteps(level, 'type', to),
    towerTypes: mapShared(level.towerTypes, (type) => UPGRADES.redirect(type, to)),
    towers: mapShared(level.towers, (tower) =>
      to(tower.type) === tower.type ? tower : { ...tower, type: to(tower.type) },
    ),
  }),
  plan: (level) => level,
  marker: (level) => level,
} satisfies Record<string, (level: Level, to: Rename) => Level>;
