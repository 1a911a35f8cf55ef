// A level file's parsed JSON, as loose as a hand-written file may be. Only some fields affect movement.

/** The game's own values, by name. */
export type Properties = Readonly<Record<string, string | number | boolean | undefined>>;

interface Item {
  readonly id?: string;
  readonly name?: string;
  readonly properties?: Properties;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface WaypointData extends Omit<Item, 'name'> {
  readonly x: number;
  readonly y: number;
  readonly links?: readonly { readonly to: string; readonly weight?: number }[];
  readonly weight?: number;
  readonly split?: string;
  readonly wait?: number;
  readonly speedFactor?: number;
  readonly teleport?: boolean;
  readonly in?: Point;
  readonly out?: Point;
}

export interface PathData extends Item {
  readonly color?: string;
  readonly smooth?: boolean;
  readonly cornerRadius?: number;
  readonly waypoints?: readonly WaypointData[];
}

export interface EnemyData extends Item {
  readonly speed: number;
  readonly health?: number;
  readonly bounty?: number;
  readonly livesCost?: number;
  readonly armour?: number;
  readonly resistances?: readonly { readonly type: string; readonly factor: number }[];
  readonly flying?: boolean;
  readonly slowable?: boolean;
  readonly heal?: { readonly rate: number; readonly range?: number };
  readonly children?: readonly { readonly enemy: string; readonly count?: number }[];
  readonly color?: string;
  readonly shape?: string;
  readonly size?: number;
  readonly sprite?: string;
}

export interface GroupData extends Omit<Item, 'name'> {
  readonly enemy?: string;
  readonly path?: string;
  readonly count?: number;
  readonly endless?: boolean;
  readonly interval?: number;
  readonly delay?: number;
  readonly healthFactor?: number;
  readonly speedFactor?: number;
  readonly spread?: number;
}

export interface WaveData extends Item {
  readonly after?: string;
  readonly delay?: number;
  readonly reward?: number;
  readonly callBonus?: number;
  readonly groups?: readonly GroupData[];
}

/** A level file's parsed JSON, as it is. */
export interface LevelData extends Omit<Item, 'id'> {
  readonly format?: string;
  readonly version?: number;
  readonly grid?: { readonly width: number; readonly height: number; readonly tileSize?: number };
  readonly movement?: string;
  readonly tickRate?: number;
  readonly seed?: number;
  readonly paths?: readonly PathData[];
  readonly enemies?: readonly EnemyData[];
  readonly waves?: readonly WaveData[];
}
