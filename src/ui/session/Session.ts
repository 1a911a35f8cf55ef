import { createRef } from 'react';
import { flushSync } from 'react-dom';
import { createStore } from 'zustand/vanilla';
import { causeOf, isCancellation } from '../../editor/Background.ts';
import { Document } from '../../editor/Document.ts';
import { Editor } from '../../editor/Editor.ts';
import type { Playtest } from '../../editor/playtest/Playtest.ts';
import { newLevel } from '../../level/create.ts';
import type { TileView } from '../../editor/tileView.ts';
import type { Box } from '../../level/geometry.ts';
import type { Level } from '../../level/schema.ts';
import type { DocumentStorage, Openable, Saver } from '../../storage/DocumentStorage.ts';
import type { OpenedFile } from '../../storage/files.ts';
import { Library } from '../../storage/Library.ts';
import { LibraryStorage } from '../../storage/LibraryStorage.ts';
import { commitTyping } from '../keys/typing.ts';
import type { OpenProject } from '../project/connect.ts';
import { createHost } from './host.ts';
import { openFiles, type Arrival } from './openFiles.ts';
import { rememberUnnamedItems } from './unnamedItems.ts';

export type RenderPicture = (
  level: Level,
  cellPixels: number,
  marked: boolean,
  preview?: { cells: Box; tileView: TileView | undefined },
) => Promise<HTMLCanvasElement>;

interface SessionState {
  /** What saves the open document. There is one before the first render. */
  current?: Saver;
  /** Set when a new version is waiting. */
  update?: () => void;
}

/** The editor as it runs in a browser tab: it ties the open document to storage. */
export class Session {
  readonly library = new Library();
  readonly editor: Editor = new Editor(new Document(newLevel()), createHost(this));
  readonly store = createStore<SessionState>(() => ({}));
  /** The game that is being played, if one is. */
  readonly game = createRef<Playtest>();
  /** Set before anything is opened, where the page was served for a project. `storage` is then the project's. */
  project: OpenProject | undefined;
  storage: DocumentStorage = new LibraryStorage(this.library, {
    failed: (error) => this.reportFailure(error),
    changedElsewhere: () => this.editor.notify('Updated with changes from another tab.'),
    storedAgain: (name) => this.editor.notify(`${name} was gone from this browser’s storage, and is saved again.`),
    keptBoth: (name, copyName) => {
      const summary = `${name} was changed in another tab at the same time. That version keeps the name, and this tab’s goes on as “${copyName}”. Both are in Your levels.`;
      this.editor.showMessages('Both versions are kept', summary);
    },
  });

  constructor(readonly renderPicture: RenderPicture) {
    const secureWork = (): boolean => {
      commitTyping();
      return this.storage.secureWork();
    };
    window.addEventListener('beforeunload', (event) => secureWork() || event.preventDefault());
    window.addEventListener('pagehide', secureWork);
    document.addEventListener('visibilitychange', () => document.hidden && secureWork());
    // A tab in the background may have missed the news.
    window.addEventListener('focus', () => this.library.suspectChange());
  }

  get current(): Saver {
    return this.store.getState().current!;
  }

  /** Shows a failure of background work as a notice. */
  attempt(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.reportFailure(error));
  }

  /** Opens whatever was picked, dropped or pasted. */
  open(files: OpenedFile[] | Promise<OpenedFile[]>, arrival: Arrival = 'dropped'): void {
    this.attempt(Promise.resolve(files).then((given) => openFiles(this, given, arrival)));
  }

  show(openable: Openable): void {
    // A field that still held its text would hand it over again, to the next level.
    flushSync(commitTyping);
    this.store.getState().current?.close();
    this.editor.open(new Document(openable.level));
    this.store.setState({ current: openable.keep(this.editor.document) });
    rememberUnnamedItems(this);
  }

  reportFailure(error: unknown): void {
    if (!isCancellation(error)) this.editor.notifyOfFailure(causeOf(error));
  }
}
