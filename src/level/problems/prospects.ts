import { startOf, type Setup } from '../../battle/internal.ts';

/** What holds of a level's waves and gold however its battle goes. The lists are by wave. */
export interface Prospects {
  /** In seconds. Infinity for a wave whose start hangs on the fighting. */
  latestStarts: readonly number[];
  /** How many waves up to this one wait for the end of an endless wave, and so start only when called. */
  callsNeeded: readonly number[];
  /** The largest call bonus from this wave on. */
  bestBonus: readonly number[];
  /** The most that kills and cleared waves can pay. */
  bounties: number;
  rewards: number;
}

function bountiesOf({ model, enemyTypes }: Setup): number {
  // A family is larger than that of any child, so this order has children first.
  const order = [...enemyTypes.keys()].sort((a, b) => enemyTypes[a]!.family.size - enemyTypes[b]!.family.size);
  const worth = enemyTypes.map(() => Infinity);
  for (const type of order) {
    const { bounty, family } = enemyTypes[type]!;
    worth[type] = family.children.reduce((sum, child) => sum + child.count * worth[child.type]!, Math.max(0, bounty));
  }
  return model.groups.reduce((sum, { count, enemy }) => sum + (count && worth[enemy]! && count * worth[enemy]!), 0);
}

export function prospectsOf(setup: Setup): Prospects {
  const { waves } = setup.model;
  let [calls, bonus] = [0, 0];
  return {
    latestStarts: startOf(setup).waves.progress.starts,
    callsNeeded: waves.map(
      ({ data }, i) => (calls += Number(data.after !== 'started' && waves[i - 1]?.spawning === Infinity)),
    ),
    bestBonus: waves
      .toReversed()
      .map(({ data }) => (bonus = Math.max(bonus, data.callBonus ?? 0)))
      .reverse(),
    bounties: bountiesOf(setup),
    rewards: waves.reduce((sum, { data }) => sum + Math.max(0, data.reward ?? 0), 0),
  };
}
