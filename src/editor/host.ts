/** What the editor asks of the place it runs in. The app supplies the browser's version; tests supply their own. */
export interface Host {
  /** Whether the preview may start moving without being asked. */
  readonly autoplay: boolean;
  newLevel(): void;
  openFromPicker(): void;
  openExample(file: string): void;
  save(): void;
}
