/** What a player asks for. It has the form of a plan's step. */
export interface Command {
  readonly do: 'build' | 'upgrade' | 'sell' | 'call';
  /** A tower type's id, for `build` and `upgrade`. */
  readonly type?: string;
  /** The tower's place, for all but `call`. */
  readonly x?: number;
  readonly y?: number;
}

interface Somewhere {
  /** In cells. */
  readonly x: number;
  readonly y: number;
}

interface AboutEnemy extends Somewhere {
  /** The enemy's `id`, its type's id, its group's place among the level's groups, and its own number in that group. */
  readonly enemy: number;
  readonly enemyType: string;
  readonly group: number;
  readonly index: number;
}

interface ByTower {
  /** The tower's `number`, and the id of the type that it had when it fired or has now. */
  readonly tower: number;
  readonly towerType: string;
}

interface Asked {
  /** The index of the plan's step, or -1 for a player's command. */
  readonly step: number;
}

interface Details {
  waveStart: { readonly wave: number };
  waveCleared: { readonly wave: number; readonly reward: number };
  /** `parent` is the id of the enemy whose child it is, or -1. */
  spawn: AboutEnemy & { readonly health: number; readonly parent: number };
  /** `count` is above 1 only for a tower that fires faster than the tick rate. `lands` is a time. */
  shot: AboutEnemy & ByTower & { readonly count: number; readonly lands: number };
  /** `damage` is the health taken: what a killing shot has to spare does not count. */
  hit: AboutEnemy & ByTower & { readonly damage: number };
  splash: Somewhere & ByTower & { readonly radius: number };
  /** One jump, to this enemy. */
  chain: AboutEnemy & ByTower & { readonly fromX: number; readonly fromY: number };
  kill: AboutEnemy & ByTower & { readonly bounty: number };
  leak: AboutEnemy & { readonly health: number; readonly livesCost: number };
  build: Asked & Somewhere & ByTower & { readonly cost: number };
  upgrade: Asked & Somewhere & ByTower & { readonly cost: number };
  sell: Asked & Somewhere & ByTower & { readonly refund: number };
  call: Asked & { readonly wave: number; readonly bonus: number };
  /** A step's turn has come, and there is not yet the gold for it. */
  wait: Asked & { readonly cost: number };
  refusal: Asked & { readonly command: Command; readonly reason: string };
}

/** Something that happened, at `time` seconds from the level's start. */
export type BattleEvent<Type extends keyof Details = keyof Details> = {
  [Each in Type]: { readonly type: Each; readonly time: number } & Details[Each];
}[Type];
