import { createEditor } from '../../editor/Editor.ts';
import type { Editor } from '../../editor/Editor.ts';
import { EXAMPLES } from '../../editor/examples.ts';
import type { Host } from '../../editor/host.ts';
import { chooseTool } from '../../editor/input.ts';
import { autoplay } from '../../editor/playback.ts';
import { fileNameFor } from '../../formats/fileName.ts';
import { readLevel, writeLevel } from '../../formats/index.ts';
import { newLevel } from '../../level/create.ts';
import { bytesOf, download, pickFile } from '../../storage/files.ts';
import { followTheme } from './theme.ts';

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
    if (file) void this.open(file);
  };

  save(): void {
    const level = this.editor.settledLevel;
    download(writeLevel(level, 'json').text, fileNameFor(level.name, 'json'), 'application/json');
  }

  private async open(file: File): Promise<void> {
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
