import { mayHit, type BattleTowerType } from '../../../battle/internal.ts';
import { derived } from '../../derived.ts';
import { patchItems } from '../../edits/items.ts';
import { UPGRADES } from '../../kinds/families.ts';
import type { Enemy, Level } from '../../schema.ts';
import { figure, nameOf } from '../../wording.ts';
import { resetting } from '../fixes.ts';
import {
  baseTypes,
  boughtTypes,
  burnOf,
  hardestHitOf,
  standingTypes,
  strongestAmong,
  type Attack,
} from '../towerDamage.ts';
import { defineCheck, type Problem } from '../check.ts';
import { atEnemy, atTowerType } from '../places.ts';
import { setupOf } from '../setup.ts';

/** The indexes of the enemy types that a group sends, and of their descendants. */
function sentTypes(level: Level): number[] {
  const { model, enemyTypes } = setupOf(level);
  const sent = new Set(model.groups.flatMap(({ count, enemy }) => (count > 0 ? enemy : [])));
  for (const type of sent) for (const child of enemyTypes[type]!.family.children) sent.add(child.type);
  return [...sent].sort((a, b) => a - b);
}

function doesHarm(type: BattleTowerType): boolean {
  return type.damage > 0 || burnOf(type) > 0;
}

/** What some tower types can do to an enemy. */
interface Threat {
  isHit: boolean;
  /** Whether anything that hits it would do harm, but for its resistances and armour. */
  isAttacked: boolean;
  hardest: Attack | undefined;
  /** A type that takes health from it. */
  hurtBy: BattleTowerType | undefined;
}

interface Firepower {
  firing: BattleTowerType[];
  threatTo: (enemy: Enemy) => Threat;
}

function firepowerOf(typesOf: (level: Level) => ReadonlySet<string>): (level: Level) => Firepower {
  return derived(
    (level) => [setupOf(level), typesOf(level)],
    (level): Firepower => {
      const firing = setupOf(level).towerTypes.filter(({ id, rate }) => rate > 0 && typesOf(level).has(id));
      const [ground, air] = [false, true].map((flying) => {
        const types = firing.filter(({ number }) => mayHit(level.towerTypes[number]!, { flying }));
        const [hit, burn] = [strongestAmong(types, hardestHitOf), strongestAmong(types, burnOf)];
        return { first: types[0], isAttacked: types.some(doesHarm), hit, burn };
      });
      function threatTo(enemy: Enemy): Threat {
        const { first, isAttacked, hit, burn } = enemy.flying ? air! : ground!;
        const hardest = hit(enemy);
        const attack = hardest && hardest.damage > (enemy.armour ?? 0) ? hardest : burn(enemy);
        // An enemy with no health dies of any hit.
        return { isHit: !!first, isAttacked, hardest, hurtBy: enemy.health === 0 ? first : attack?.type };
      }
      return { firing, threatTo };
    },
  );
}

const baseFirepower = firepowerOf(baseTypes);
const boughtFirepower = firepowerOf(boughtTypes);
const wholeFirepower = firepowerOf(standingTypes);

/** The sent enemies, with what any tower that can stand does to each. */
const threatsOf = derived(
  (level) => [setupOf(level)],
  (level) =>
    (level.towerTypes.length === 0 ? [] : sentTypes(level)).map((index) => {
      const enemy = level.enemies[index]!;
      return { index, enemy, ...wholeFirepower(level).threatTo(enemy) };
    }),
);

/** The sent enemies that no tower can take health from. */
function survivorsOf(level: Level): ReturnType<typeof threatsOf> {
  // Towers that harm nobody say nothing about one enemy.
  const isArmed = wholeFirepower(level).firing.some(doesHarm);
  return threatsOf(level).filter(({ enemy, isHit, hurtBy }) => !hurtBy && (isArmed || (enemy.flying && !isHit)));
}

function letHit(level: Level, enemy: Enemy, chosen: BattleTowerType | undefined): Problem['fix'] {
  return (
    chosen &&
    resetting(
      `Let ${nameOf(level.towerTypes[chosen.number]!)} hit ${enemy.flying ? 'flyers' : 'the ground'} too`,
      chosen.id,
      'targets',
    )
  );
}

/** Lets half of a hit through. */
function thinArmour(enemy: Enemy, { damage }: Attack): Problem['fix'] {
  const armour = Math.floor(damage / 2);
  return { label: `Set the armour to ${armour}`, apply: (now) => patchItems(now, 'enemy', [enemy.id], { armour }) };
}

export const unhittableEnemy = defineCheck({
  code: 'unhittable-enemy',
  severity: 'warning',
  find: (level) => survivorsOf(level).filter(({ isHit }) => !isHit),
  describe: ({ index, enemy }, level) => ({
    ...(enemy.flying ? atEnemy(level, index, 'flying') : atEnemy(level, index)),
    text: `Nothing can hit ${nameOf(enemy)}: it ${enemy.flying ? 'flies' : 'walks'}, and no tower that can stand fires at the ${enemy.flying ? 'air' : 'ground'}.`,
    fix: letHit(level, enemy, baseFirepower(level).firing.find(doesHarm) ?? baseFirepower(level).firing[0]),
  }),
});

export const unhurtEnemy = defineCheck({
  code: 'unhurt-enemy',
  severity: 'warning',
  find: (level) => survivorsOf(level).filter(({ isHit }) => isHit),
  describe({ index, enemy, isAttacked, hardest }, level) {
    const name = nameOf(enemy);
    if (!isAttacked)
      return { ...atEnemy(level, index), text: `No tower can hurt ${name}: those that can hit it do no damage.` };
    if (!hardest)
      return {
        ...atEnemy(level, index, 'resistances'),
        text: `No tower can hurt ${name}: it is immune to all that can hit it.`,
      };
    const { type, damage } = hardest;
    return {
      ...atEnemy(level, index, 'armour'),
      text: `No tower can pierce the armour of ${name}: it is ${figure(enemy.armour!)}, and the hardest hit on it, from ${nameOf(level.towerTypes[type.number]!)}, is ${figure(damage)}.`,
      fix: thinArmour(enemy, baseFirepower(level).threatTo(enemy).hardest ?? hardest),
    };
  },
});

export const needsUpgrade = defineCheck({
  code: 'needs-upgrade',
  severity: 'warning',
  find: (level) =>
    threatsOf(level).filter(({ enemy, hurtBy }) => hurtBy && !boughtFirepower(level).threatTo(enemy).hurtBy),
  describe({ index, enemy, hurtBy }, level) {
    const { isHit } = boughtFirepower(level).threatTo(enemy);
    const { firing, threatTo } = baseFirepower(level);
    const { hardest } = threatTo(enemy);
    const upgrade = nameOf(level.towerTypes[hurtBy!.number]!);
    const text = `Only an upgrade, such as ${upgrade}, can ${isHit ? 'hurt' : 'hit'} ${nameOf(enemy)}, and no plan or starting tower has one.`;
    if (hardest) return { ...atEnemy(level, index, 'armour'), text, fix: thinArmour(enemy, hardest) };
    if (isHit) return { ...atEnemy(level, index), text };
    return {
      ...atEnemy(level, index, enemy.flying ? 'flying' : 'id'),
      text,
      fix: letHit(level, enemy, firing.find(doesHarm)),
    };
  },
});

export const unreachableUpgrade = defineCheck({
  code: 'unreachable-upgrade',
  severity: 'warning',
  find(level) {
    const { towerTypes } = level;
    const parents = new Map(
      towerTypes.flatMap((type) =>
        UPGRADES.leadsTo(type).flatMap((id) => (id === type.id ? [] : [[id, type] as const])),
      ),
    );
    return towerTypes.flatMap((type, index) =>
      standingTypes(level).has(type.id) ? [] : { type, index, parent: parents.get(type.id) },
    );
  },
  describe: ({ type, index, parent }, level) => ({
    ...atTowerType(level, index, 'buildable'),
    text: `${nameOf(type)} can never stand: it cannot be built, and ${parent ? `${nameOf(parent)}, which leads to it, never stands either` : 'no upgrade leads to it'}.`,
    // Otherwise it is the type before it that needs mending.
    fix: parent ? undefined : resetting('Let it be built', type.id, 'buildable'),
  }),
});
