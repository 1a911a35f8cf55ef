import type { Enemy, Level, Step, TowerType } from '../schema.ts';
import { counted, nameOf, namesOf } from '../wording.ts';
import { GROUPS, listAt, mapIn, mapShared } from './lists.ts';
import type { Edited } from './definition.ts';

/** Gives the id that a reference is to have, or undefined to drop it. */
export type Redirect = (id: string) => string | undefined;

/** How the items of a kind lead to others of that kind: an enemy to its children, a tower type to its upgrades. */
export interface Family<Item> {
  leadsTo: (item: Item) => string[];
  /** Gives the same item back when nothing changes. A list that is left empty goes. */
  redirect: (item: Item, to: Redirect) => Item;
  /** Whether it belongs to what leads to it, and so is copied afresh and deleted with that. */
  isPart: (item: Item) => boolean;
}

export function without<Item extends object>(item: Item, key: keyof Item): Item {
  const rest = { ...item };
  delete rest[key];
  return rest;
}

function family<List extends string, Key extends string, Item extends { [L in List]?: Record<Key, string>[] }>(
  list: List,
  key: Key,
  isPart: (item: Item) => boolean,
): Family<Item> {
  const leadsTo = (item: Item): string[] => item[list]?.map((member) => member[key]) ?? [];
  return {
    leadsTo,
    isPart,
    redirect(item, to) {
      if (leadsTo(item).every((id) => to(id) === id)) return item;
      const members = item[list]!.flatMap((member): object[] => {
        const id = to(member[key]);
        return id === undefined ? [] : [{ ...member, [key]: id }];
      });
      return members.length > 0 ? { ...item, [list]: members } : without(item, list);
    },
  };
}

export const CHILDREN: Family<Enemy> = family('children', 'enemy', () => false);
export const UPGRADES: Family<TowerType> = family('upgrades', 'to', (type: TowerType) => type.buildable === false);

/** These ids, and those of all that they lead to through items that `passes` allows. */
export function withDescendants<Item extends { id: string }>(
  { leadsTo }: Family<Item>,
  items: readonly Item[],
  ids: Iterable<string>,
  passes: (item: Item) => boolean = () => true,
): Set<string> {
  const byId = new Map(items.map((item) => [item.id, item]));
  const reached = new Set(ids);
  for (const id of reached) {
    const item = byId.get(id);
    for (const next of item ? leadsTo(item) : []) if (byId.has(next) && passes(byId.get(next)!)) reached.add(next);
  }
  return reached;
}

/** This id, and those of all that lead to it. */
export function ancestorsOf<Item extends { id: string }>(
  { leadsTo }: Family<Item>,
  items: readonly Item[],
  id: string,
): Set<string> {
  const parents = new Map(items.map((item) => [item.id, [] as string[]]));
  for (const item of items) for (const next of leadsTo(item)) parents.get(next)?.push(item.id);
  const reached = new Set([id]);
  for (const child of reached) for (const parent of parents.get(child) ?? []) reached.add(parent);
  return reached;
}

/** Takes the `gone` out of what the others lead to, and says so as `Splitter lost a child.` */
export function forget<Item extends { id: string; name: string }>(
  { redirect }: Family<Item>,
  items: Item[],
  gone: ReadonlySet<string>,
  words: { nouns: [one: string, many?: string]; lost: string },
): { items: Item[]; effects: string[] } {
  const kept = items.filter(({ id }) => !gone.has(id));
  const mended = kept.map((item) => redirect(item, (id) => (gone.has(id) ? undefined : id)));
  const changed = mended.filter((item, i) => item !== kept[i]);
  return {
    items: mended,
    effects: changed.length > 0 ? [`${namesOf(changed, ...words.nouns)} lost ${words.lost}.`] : [],
  };
}

const PLANS = listAt('plans');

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
  const placeOf = ({ x, y }: Pick<Step, 'x' | 'y'>): string => `${x} ${y}`;
  const vacated = level.towers.filter(({ type }) => gone.has(type)).map(placeOf);
  let count = 0;
  const dropped = changeSteps(level, (steps) => {
    const broken = new Map<string, Step['do']>(vacated.map((place) => [place, 'build']));
    const kept = steps.filter((step) => {
      if (step.do === 'call') return true;
      const place = placeOf(step);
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
