import { waveStart, type Model } from '../../core/model.ts';
import type { Level } from '../../level/schema.ts';
import type { Battle, GroupResult, TowerResult, WaveResult } from './battle.ts';
import type { Squad } from './field.ts';
import type { Gun } from './gun.ts';
import type { Ledger } from './ledger.ts';

const GROUPS_PER_SLICE = 100;

export interface WaveInPlay {
  readonly squads: Squad[];
  start: number;
  /** How many of its enemies are alive or to come. */
  left: number;
}

/** Turns the state in which play stopped into figures. */
export function* summarize(
  model: Model,
  level: Level,
  played: readonly WaveInPlay[],
  guns: readonly Gun[],
  ledger: Ledger,
  stoppedAt: number,
): Generator<void, Battle> {
  const waves: WaveResult[] = [];
  const groups: GroupResult[] = [];
  let lastGone = 0;
  for (const [index, { squads }] of played.entries()) {
    const previous = waves.at(-1);
    const start = waveStart(model, index, previous?.start ?? 0, previous?.end ?? 0);
    const totals = { end: start, enemies: 0, health: 0, killed: 0, leaked: 0, bounty: 0, livesLost: 0 };
    for (const squad of squads) {
      const group = groupResult(squad, start);
      const { count } = squad.troop;
      if (groups.push(group) % GROUPS_PER_SLICE === 0) yield;
      if (count === 0) continue;
      lastGone = Math.max(lastGone, group.end);
      totals.end = Math.max(totals.end, group.end);
      totals.enemies += count;
      totals.health += count === Infinity ? Infinity : count * squad.fullHealth;
      totals.killed += squad.killed;
      totals.leaked += squad.leaked;
      totals.bounty += squad.killed * squad.bounty;
      totals.livesLost += squad.leaked * squad.livesCost;
    }
    const { lives, gold } = ledger.standingAfter(ledger.countBy(totals.end));
    waves.push({ id: model.waves[index]!.id, start, ...totals, lives, gold });
  }

  const towers = level.towers.map(({ id }): TowerResult => ({ id, kills: 0, damage: 0 }));
  for (const { number, kills, dealt } of guns) towers[number] = { id: towers[number]!.id, kills, damage: dealt };
  const cutShort = played.some((wave) => wave.left > 0);
  return {
    waveStarts: waves.map((wave) => wave.start),
    end: lastGone,
    cutShort,
    cutAt: cutShort ? stoppedAt : Infinity,
    waves,
    groups,
    towers,
    peak: ledger.peak,
    records: { ledger, wounds: played.flatMap((wave) => wave.squads.map((squad) => squad.wounds)) },
  };
}

function groupResult({ troop, killed, leaked, lastGone }: Squad, waveStarted: number): GroupResult {
  const start = waveStarted + troop.delay;
  const lastSpawn = start + Math.max(0, troop.count - 1) * troop.interval;
  const end = killed > 0 && killed + leaked === troop.count ? lastGone : start + troop.duration();
  return { id: troop.id, start, lastSpawn, end, killed, leaked };
}
