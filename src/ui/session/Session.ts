import { createStore } from 'zustand/vanilla';
import { createEditor } from '../../editor/Editor.ts';
import type { Editor } from '../../editor/Editor.ts';
import { newLevel } from '../../level/create.ts';
import type { Level } from '../../level/schema.ts';
import { levelName } from '../../level/wording.ts';
import { Autosave } from '../../storage/Autosave.ts';
import { Library } from '../../storage/Library.ts';
import { commitTyping } from '../keys/shortcuts.ts';
import { createHost } from './host.ts';
import { rememberPlace } from './place.ts';
import { downloadLevel } from './saving.ts';
import { sameData } from '../../level/sameData.ts';
import type { OpenedFile } from '../../storage/files.ts';

export type RenderPicture = (level: Level, cellPixels: number, marked: boolean) => Promise<HTMLCanvasElement>;

export interface SessionState {
  /** The autosave of the open level. */
  current: Autosave;
  /** The autosaves, of open or closed levels, whose last write failed. */
  failing: readonly Autosave[];
  /** Why the library could not be read at the start. */
  libraryFailure?: string;
  /** Set when a new version is waiting. */
  update?: () => void;
}

/** The editor as it runs in a browser tab: it ties the open level to the library. */
export class Session {
  readonly library = new Library();
  readonly editor: Editor = createEditor(newLevel(), createHost(this));
  readonly store = createStore<SessionState>(() => ({
    current: new Autosave(this.library, this.editor.state.level),
    failing: [],
  }));
  private readonly unsaved = new Set<Autosave>();
  private stopWatchingEdits = (): void => undefined;

  constructor(readonly renderPicture: RenderPicture) {
    this.library.onChangeElsewhere((id) => this.attempt(this.followOtherTab(id)));
    window.addEventListener('beforeunload', (event) => this.secureWork() || event.preventDefault());
    window.addEventListener('pagehide', () => this.secureWork());
    document.addEventListener('visibilitychange', () => document.hidden && this.secureWork());
  }

  get current(): Autosave {
    return this.store.getState().current;
  }

  /** Shows a failure of background work as a notice. */
  attempt(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.editor.notify(error instanceof Error ? error.message : String(error)));
  }

  /** Opens whatever was picked, dropped or pasted. The readers for that are not on the first screen. */
  open(files: OpenedFile[] | Promise<OpenedFile[]>): void {
    this.attempt(
      Promise.all([import('./openFiles.ts'), files]).then(([{ openFiles }, given]) => openFiles(this, given)),
    );
  }

  async flush(): Promise<void> {
    await Promise.all([...this.unsaved].map((autosave) => autosave.flush()));
  }

  /** Runs `replace`, which opens another level; but first asks, if the open one could not be stored. */
  leave(replace: () => void): void {
    const { current, editor } = this;
    if (current.state.status !== 'failed') return replace();
    const download = (): void => {
      downloadLevel(current.level);
      replace();
    };
    const text = `${current.state.failure} ${levelName(current.level)} exists only in this tab.`;
    editor.set({
      dialog: {
        kind: 'confirm',
        title: 'This level is not saved',
        text,
        choices: [{ label: 'Download it and go on', run: download }],
      },
    });
  }

  /** Makes an autosave's level the open one. `place` says how a reload finds it for as long as it is untouched. */
  show(autosave: Autosave, place = `level:${autosave.state.id}`): void {
    this.stopWatchingEdits();
    this.editor.set({ dialog: null });
    this.editor.load(autosave.level);
    this.store.setState({ current: autosave });
    rememberPlace(place);
    this.watchEdits();
    autosave.store.subscribe((now, before) => {
      if (autosave.isUnsaved) this.unsaved.add(autosave);
      else this.unsaved.delete(autosave);
      if (now.status !== before.status)
        this.store.setState({ failing: [...this.unsaved].filter(({ state }) => state.status === 'failed') });
      if (autosave === this.current && (before.status === 'untouched' || now.id !== before.id))
        rememberPlace(`level:${now.id}`);
      // Asks the browser not to evict the library when the disk runs low. It may say no.
      if (before.status === 'untouched' && now.status === 'saving') navigator.storage?.persist().catch(() => false);
      if (now.id !== before.id) this.tellOfFork(autosave);
      if (now.status === 'saved' && this.store.getState().libraryFailure)
        this.store.setState({ libraryFailure: undefined });
    });
  }

  private watchEdits(): void {
    const { current, editor } = this;
    this.stopWatchingEdits = editor.store.subscribe(() => {
      if (editor.settledLevel !== current.level) current.change(editor.settledLevel);
    });
  }

  /** For a page that may be about to close. Says whether all work is safe. */
  private secureWork(): boolean {
    commitTyping();
    const safe = [...this.unsaved].map((autosave) => autosave.writeJournal());
    void this.flush();
    return !safe.includes(false);
  }

  private tellOfFork(autosave: Autosave): void {
    const name = levelName(autosave.level);
    const copy = { ...autosave.level, name: `${name} (copy)` };
    if (autosave === this.current) this.editor.edit('Rename level', () => copy);
    else autosave.change(copy);
    const text = `${name} was changed in another tab at the same time. That version keeps the name, and this tab’s goes on as “${copy.name}”. Both are in Your levels.`;
    this.editor.set({ dialog: { kind: 'messages', title: 'Both versions are kept', summary: text, messages: [] } });
  }

  /** With nothing unsaved here, another tab's change is taken over as a step that can be undone. */
  private async followOtherTab(id: string): Promise<void> {
    const { current, editor } = this;
    if (id !== current.state.id) return;
    const loaded = await this.library.load(id);
    const isIdle = current === this.current && current.state.status === 'saved' && !editor.state.gesture;
    if (!isIdle || !('level' in loaded)) return;
    if (sameData(loaded.level, current.level)) return current.adopt(current.level, loaded.record);
    this.stopWatchingEdits();
    editor.edit('Change from another tab', () => loaded.level, { mergeKey: 'other tab' });
    current.adopt(editor.settledLevel, loaded.record);
    this.watchEdits();
    editor.notify('Updated with changes from another tab.');
  }
}
