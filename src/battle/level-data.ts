import type { LevelData, Properties } from '../core/internal.ts';
import type { Command } from './events.ts';

// The parts of a level file that only a battle reads, as loose as a hand-written file may be.

export interface TowerTypeData {
  readonly id?: string;
  readonly name?: string;
  readonly range: number;
  readonly damage: number;
  readonly rate: number;
  readonly cost?: number;
  readonly targeting?: string;
  readonly targets?: string;
  readonly minRange?: number;
  readonly maxTargets?: number;
  readonly shotSpeed?: number;
  readonly damageType?: string;
  readonly splash?: number;
  readonly chain?: { readonly jumps: number; readonly range: number; readonly factor?: number };
  readonly slow?: { readonly factor: number; readonly duration: number };
  readonly burn?: { readonly rate: number; readonly duration: number };
  readonly upgrades?: readonly { readonly to: string }[];
  readonly buildable?: boolean;
  readonly color?: string;
  readonly shape?: string;
  readonly properties?: Properties;
}

export interface MarkerData {
  readonly id?: string;
  readonly kind?: string;
  readonly x: number;
  readonly y: number;
  readonly width?: number;
  readonly height?: number;
}

export interface StepData extends Omit<Command, 'do'> {
  readonly do: string;
  readonly at?: number;
  readonly wave?: string;
}

/** A level file's parsed JSON, as it is. */
export interface BattleLevel extends LevelData {
  readonly lives?: number;
  readonly gold?: number;
  readonly refund?: number;
  readonly tiles?: {
    readonly types?: readonly { readonly symbol: string; readonly name?: string; readonly buildable?: boolean }[];
    readonly rows?: readonly string[];
  };
  readonly towerTypes?: readonly TowerTypeData[];
  readonly towers?: readonly { readonly id?: string; readonly type: string; readonly x: number; readonly y: number }[];
  readonly markers?: readonly MarkerData[];
  readonly plans?: readonly { readonly id?: string; readonly name?: string; readonly steps?: readonly StepData[] }[];
}
