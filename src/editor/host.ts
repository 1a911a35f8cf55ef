import type { RunJob } from '../workers/WorkerPool.ts';

export interface PickedImage {
  dataUrl: string;
  width: number;
  height: number;
}

/** What the editor asks of the place it runs in. The app supplies the browser's version; tests supply their own. */
export interface Host {
  /** Whether the preview may start moving without being asked. */
  readonly autoplay: boolean;
  /** Runs a job off the main thread. */
  readonly runJob: RunJob;
  /** How many jobs the machine can really run at once. */
  readonly cores: number;
  /** Sees work through that ends later, and tells the designer if it fails. */
  attempt(work: Promise<unknown>): void;
  newLevel(): void;
  openFromPicker(): void;
  openFolder(): void;
  pickSheets(): void;
  openExample(file: string): void;
  /** Opens a page of docs/, named without its ending, beside the editor. */
  openManual(page: string): void;
  openText(text: string): void;
  save(): void;
  /** Left out where the browser cannot write to a chosen file. */
  saveAs?: () => void;
  copyText(text: string): void;
  readClipboard(take: (text: string) => void): void;
  pickImage(take: (image: PickedImage) => void): void;
}
