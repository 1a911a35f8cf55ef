import { createEditor } from '../../editor/Editor.ts';
import type { Editor } from '../../editor/Editor.ts';
import { EXAMPLES } from '../../editor/examples.ts';
import type { Host, PickedImage } from '../../editor/host.ts';
import { chooseTool } from '../../editor/input.ts';
import { autoplay } from '../../editor/playback.ts';
import { fileNameFor } from '../../formats/fileName.ts';
import { readLevel, writeLevel } from '../../formats/index.ts';
import { newLevel } from '../../level/create.ts';
import { bytesOf, download, pickFile } from '../../storage/files.ts';
import { followTheme } from './theme.ts';
import { imageTypeOf, readImage } from '../../storage/images.ts';
import { shownKeys } from '../keys/keyNames.ts';
import { setBackground } from '../../editor/commands/map.ts';

/** The editor as it runs in a browser tab. */
export class Session implements Host {
  readonly editor: Editor = createEditor(newLevel(), this);
  readonly autoplay = !matchMedia('(prefers-reduced-motion: reduce)').matches;

  start(): void {
    followTheme(this.editor);
    this.openExample(EXAMPLES[0].file);
  }

  newLevel(): void {
    this.editor.load(newLevel());
    chooseTool(this.editor, 'path');
  }

  openFromPicker(): void {
    void pickFile().then((file) => file && this.open(file));
  }

  openExample(name: string): void {
    void fetch(`examples/${name}`).then(async (response) => this.open(new File([await response.blob()], name)));
  }

  readonly openDropped = ({ files: [file] }: DataTransfer): void => {
    if (file) this.attempt(this.open(file));
  };

  openText(text: string): void {
    void this.open(new File([text], 'Pasted text'));
  }

  copyText(text: string): void {
    this.attempt(navigator.clipboard.writeText(text));
  }

  readClipboard(take: (text: string) => void): void {
    navigator.clipboard
      .readText()
      .then(take, () =>
        this.editor.notify(`The browser keeps the clipboard to itself. Press ${shownKeys('Mod+V')} instead.`),
      );
  }

  pickImage(take: (image: PickedImage) => void): void {
    this.attempt(pickFile().then(async (file) => file && take(await readImage(file))));
  }

  private attempt(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.editor.notify(error instanceof Error ? error.message : String(error)));
  }

  save(): void {
    const level = this.editor.settledLevel;
    download(writeLevel(level, 'json').text, fileNameFor(level.name, 'json'), 'application/json');
  }

  private async open(file: File): Promise<void> {
    if (await imageTypeOf(file)) return setBackground(this.editor, await readImage(file));
    const { level, messages } = readLevel(await bytesOf(file), { fileName: file.name });
    if (level) {
      this.editor.load(level);
      chooseTool(this.editor, 'select');
      autoplay(this.editor);
    }
    if (messages.length === 0) return;
    const title = level ? `${file.name} opened with warnings` : `${file.name} could not be opened`;
    const summary = level ? 'The file itself is unchanged.' : 'Your open level is as it was.';
    this.editor.set({ dialog: { kind: 'messages', title, summary, messages } });
  }
}
