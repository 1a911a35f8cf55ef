import type { Message } from '../formats/message.ts';

/** `file` is named where several were read at once. */
export type FileMessage = Message & { file?: string };

export type Dialog =
  | { kind: 'export' | 'palette' | 'shortcuts' | 'history' | 'library' | 'share' | 'matchups' }
  | { kind: 'merge'; from?: Dialog }
  | { kind: 'spawns'; groupIds: readonly string[] }
  | { kind: 'import'; file: File; companions: readonly File[] }
  | { kind: 'update'; file?: File; companions: readonly File[] }
  | {
      kind: 'chooseFile';
      files: readonly File[];
      levels: readonly File[];
      choose: (file: File) => void;
      along?: readonly File[] | undefined;
    }
  | { kind: 'sheetImport'; files: readonly File[] }
  | { kind: 'repeat'; waveId: string }
  | { kind: 'resize'; width: number; height: number }
  | { kind: 'messages'; title: string; summary: string; messages: FileMessage[] }
  | { kind: 'confirm'; title: string; text: string; choices: { label: string; run: () => void }[] };

/** A family of exports, and perhaps one way to write it. */
export interface ExportChoice {
  family: string;
  syntax?: 'JSON' | 'XML';
}

export interface Notice {
  id: number;
  text: string;
  action?: { label: string; run: () => void };
  /** It then stays until it is dismissed or another takes its place. */
  isFailure?: boolean;
  /** The dialog that was open when it was raised, and that shows it. */
  over?: Dialog | null;
}

/** The state of the panels around the map. A change to it wakes no tool and no painter. */
export interface Chrome {
  dialog: Dialog | null;
  notice: Notice | null;
  theme: 'dark' | 'light';
  /** A panel is `aside` while the map is shown alone, and comes back with the others. */
  panels: Record<'sidebar' | 'inspector' | 'timeline', 'shown' | 'folded' | 'aside'>;
  dock: 'timeline' | 'table' | 'tune' | 'sheet';
  /** The sheet that the dock shows, or showed last. Null until one is asked for. */
  sheet: 'waves' | 'enemies' | 'towerTypes' | null;
  /** Whether the answer to "How hard is it?" is shown. */
  showsDifficulty: boolean;
  /** Pixels a second, or null to suit the level's length. */
  timeScale: number | 'fit' | null;
  timelineWidth: number;
  /** Whether the chart, and the plan's steps, are shown even where they take room from the waves. */
  pinsChart: boolean;
  pinsSteps: boolean;
  /** The kind of export last chosen for this level, or null for the first on offer. */
  exportChoice: ExportChoice | null;
  /** Whether the inspector's name field is to take the keys, as for an item that was just added. */
  asksForName: boolean;
  /** Whether the level is being played as a game, with the editor out of sight. */
  playtesting: boolean;
  /** Why the map does not show the battle at the playhead, if it does not. */
  lag?: string;
}

export const CHROME_ON_OPENING = {
  dialog: null,
  notice: null,
  timeScale: null,
  pinsSteps: false,
  exportChoice: null,
  asksForName: false,
  playtesting: false,
  showsDifficulty: false,
};

export const INITIAL_CHROME: Chrome = {
  ...CHROME_ON_OPENING,

  theme: 'dark',
  panels: { sidebar: 'shown', inspector: 'shown', timeline: 'shown' },
  dock: 'timeline',
  sheet: null,
  timelineWidth: 1200,
  pinsChart: false,
};
