import { mayHit, type BattleTowerType } from '../../../battle/internal.ts';
import { derived } from '../../derived.ts';
import { patchItems } from '../../edits/items.ts';
import { mapItems } from '../../items.ts';
import { UPGRADES, without } from '../../kinds/references.ts';
import type { Enemy, Level } from '../../schema.ts';
import { figure, nameOf } from '../../wording.ts';
import { burnOf, hardestHitOf, standingTypes, strongestAmong, type Blow } from '../arsenal.ts';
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

/** The tower types that can stand and that fire. */
function firingTypes(level: Level): BattleTowerType[] {
  return setupOf(level).towerTypes.filter(({ id, rate }) => rate > 0 && standingTypes(level).has(id));
}

function doesHarm(type: BattleTowerType): boolean {
  return type.damage > 0 || burnOf(type) > 0;
}

/** A sent enemy that no tower can take health from. */
interface Survivor {
  index: number;
  enemy: Enemy;
  isHit: boolean;
  /** Whether anything that hits it would do harm, but for its resistances and armour. */
  isAttacked: boolean;
  hardest: Blow | undefined;
}

const survivorsOf = derived(
  (level) => [setupOf(level)],
  (level): Survivor[] => {
    if (level.towerTypes.length === 0) return [];
    const firing = firingTypes(level);
    const isArmed = firing.some(doesHarm);
    const [ground, air] = [false, true].map((flying) => {
      const types = firing.filter(({ number }) => mayHit(level.towerTypes[number]!, { flying }));
      const [hit, burn] = [strongestAmong(types, hardestHitOf), strongestAmong(types, burnOf)];
      return { isHit: types.length > 0, isAttacked: types.some(doesHarm), hit, burn };
    });
    return sentTypes(level).flatMap((index) => {
      const enemy = level.enemies[index]!;
      const { isHit, isAttacked, hit, burn } = enemy.flying ? air! : ground!;
      const hardest = hit(enemy);
      // An enemy with no health dies of any hit.
      const isHurt = isHit && (enemy.health === 0 || burn(enemy) || (hardest?.damage ?? 0) > (enemy.armour ?? 0));
      // Towers that harm nobody say nothing about one enemy.
      return isHurt || !(isArmed || (enemy.flying && !isHit)) ? [] : { index, enemy, isHit, isAttacked, hardest };
    });
  },
);

function letHit(level: Level, enemy: Enemy): Problem['fix'] {
  const firing = firingTypes(level);
  const chosen = firing.find(doesHarm) ?? firing[0];
  return (
    chosen && {
      label: `Let ${nameOf(level.towerTypes[chosen.number]!)} hit ${enemy.flying ? 'flyers' : 'the ground'} too`,
      apply: (now) => mapItems(now, 'towerType', (type) => (type.id === chosen.id ? without(type, 'targets') : type)),
    }
  );
}

export const unhittableEnemy = defineCheck({
  code: 'unhittable-enemy',
  severity: 'warning',
  find: (level) => survivorsOf(level).filter(({ isHit }) => !isHit),
  describe: ({ index, enemy }, level) => ({
    ...(enemy.flying ? atEnemy(level, index, 'flying') : atEnemy(level, index)),
    text: `Nothing can hit ${nameOf(enemy)}: it ${enemy.flying ? 'flies' : 'walks'}, and no tower that can stand fires at the ${enemy.flying ? 'air' : 'ground'}.`,
    fix: letHit(level, enemy),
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
    const armour = Math.floor(damage / 2);
    return {
      ...atEnemy(level, index, 'armour'),
      text: `No tower can pierce the armour of ${name}: it is ${figure(enemy.armour!)}, and the hardest hit on it, from ${nameOf(level.towerTypes[type.number]!)}, is ${figure(damage)}.`,
      fix: { label: `Set the armour to ${armour}`, apply: (now) => patchItems(now, 'enemy', [enemy.id], { armour }) },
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
    fix: parent
      ? undefined
      : {
          label: 'Let it be built',
          apply: (now) =>
            mapItems(now, 'towerType', (each) => (each.id === type.id ? without(each, 'buildable') : each)),
        },
  }),
});
