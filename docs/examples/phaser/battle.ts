import { createBattle, type Battle, type BattleEvent, type BattleLevel, type BattleOptions } from 'marchline/battle';

/** After a stall the game goes on from where it was, rather than play a long time in one frame. */
const MOST_TICKS_A_FRAME = 600;

/** The battle's fields, and the others that this game reads. */
export interface Level extends BattleLevel {
  grid: { width: number; height: number };
  tiles?: { types?: { symbol: string; color?: string }[]; rows?: string[] };
  markers?: { kind?: string; name?: string; x: number; y: number; width?: number; height?: number }[];
  background?: { image: string; x?: number; y?: number; width?: number; height?: number; opacity?: number };
}

/** Steps Marchline's battle in time with the game's frames, and keeps the score. */
export class Match {
  readonly battle: Battle;
  /** The number of the latest wave to have started, or of the one that the match waits for at first. */
  waves: number;
  kills = 0;
  /** Ticks that are due, with the part of one that is left over. The first tick is due at once. */
  private owed = 1;

  /** With no `plan`, the level's first one builds the towers. With a `wave`, the earlier ones have been played. */
  constructor(
    readonly level: Level,
    readonly start: BattleOptions = {},
  ) {
    this.battle = createBattle(level, start);
    this.waves = Math.min((start.wave ?? 0) + 1, level.waves?.length ?? 0);
  }

  /** Play goes on after a defeat, as in the editor, so the lives may end below zero. */
  get outcome(): 'Defeat' | 'Victory' | undefined {
    return this.battle.lives <= 0 ? 'Defeat' : this.battle.done ? 'Victory' : undefined;
  }

  update(seconds: number): BattleEvent[] {
    const events: BattleEvent[] = [];
    this.owed = Math.min(this.owed + seconds * (this.level.tickRate ?? 60), MOST_TICKS_A_FRAME);
    for (; this.owed >= 1 && !this.battle.done; this.owed--) for (const event of this.battle.step()) events.push(event);
    for (const event of events) if (event.type === 'waveStart') this.waves = Math.max(this.waves, event.wave + 1);
    this.kills += events.filter(({ type }) => type === 'kill').length;
    return events;
  }
}
