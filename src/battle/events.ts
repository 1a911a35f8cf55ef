/** What a player asks for. Version 1 levels have no building, so every command is refused. */
export interface Command {
  readonly do: 'build' | 'upgrade' | 'sell' | 'call';
  readonly type?: string;
  readonly x?: number;
  readonly y?: number;
}

interface AboutEnemy {
  /** The enemy's `id`, its group's place among the level's groups, and its own number in that group. */
  readonly enemy: number;
  readonly group: number;
  readonly index: number;
  /** Where it is, in cells. */
  readonly x: number;
  readonly y: number;
}

interface ByTower {
  /** Index in `battle.towers`. */
  readonly tower: number;
}

interface Details {
  waveStart: { readonly wave: number };
  waveCleared: { readonly wave: number; readonly reward: number };
  spawn: AboutEnemy & { readonly health: number };
  /** `count` is above 1 only for a tower that fires faster than the tick rate. */
  shot: AboutEnemy & ByTower & { readonly count: number };
  /** `damage` is the health taken: what a killing shot has to spare does not count. */
  hit: AboutEnemy & ByTower & { readonly damage: number };
  kill: AboutEnemy & ByTower & { readonly bounty: number };
  leak: AboutEnemy & { readonly health: number; readonly livesCost: number };
  refusal: { readonly command: Command; readonly reason: string };
}

/** Something that happened, at `time` seconds from the level's start. */
export type BattleEvent<Type extends keyof Details = keyof Details> = {
  [Each in Type]: { readonly type: Each; readonly time: number } & Details[Each];
}[Type];
