import { createStore, type StoreApi } from 'zustand/vanilla';
import { ownPart, withRoster } from '../../level/project/roster.ts';
import { sameData } from '../../level/sameData.ts';
import type { Level, Roster } from '../../level/schema.ts';
import { levelName } from '../../level/wording.ts';
import type { Saver, SaveState, StorableDocument } from '../DocumentStorage.ts';
import type { ProjectState } from './Sync.ts';
import {
  fileOfKey,
  freeFile,
  isHeld,
  isStalled,
  isUnsaved,
  withLevel,
  withListed,
  withNewLevel,
  withRosterChange,
  type WorkingCopy,
} from './workingCopy.ts';

/** What a saver needs of its storage. */
export interface SaverHome {
  readonly project: StoreApi<ProjectState>;
  /** Whether the designer has agreed that the edit under way may break other levels. */
  readonly mayBreak: boolean;
  readonly listener: ProjectNews;
  change(change: (copy: WorkingCopy) => WorkingCopy): void;
  flush(): Promise<void>;
}

/** What storage does unasked, for the designer to be told. */
export interface ProjectNews {
  changedOnDisk(): void;
  added(file: string): void;
  /** Other levels were changed to follow the roster. */
  followed(count: number): void;
}

function sameRoster(a: Roster, b: Roster): boolean {
  return sameData(a.enemies, b.enemies) && sameData(a.towerTypes, b.towerTypes);
}

/** Ties one open document to the working copy. Its state's `id` is the level's file, and is empty for a draft. */
export class ProjectSaver implements Saver {
  readonly store = createStore<SaveState>(() => ({ id: '', status: 'untouched', fileIsCurrent: true, isOpen: true }));
  level: Level;
  private isTakingOver = false;
  private readonly subscriptions: (() => void)[];

  constructor(
    private readonly home: SaverHome,
    readonly document: StorableDocument,
    private readonly key: string,
    /** The own part that the copy had when the document was last in step with it. */
    private own: Level | undefined,
  ) {
    this.level = document.settledLevel;
    this.subscriptions = [
      document.store.subscribe(() => this.followDocument()),
      home.project.subscribe(() => this.followCopy()),
    ];
    this.followCopy();
  }

  get state(): SaveState {
    return this.store.getState();
  }

  get isUnsaved(): boolean {
    return this.state.status === 'saving' || this.state.status === 'failed';
  }

  flush(): Promise<void> {
    return this.home.flush();
  }

  storeAgain(): void {
    this.home.change((copy) => this.withOwnPart(copy));
  }

  /** A project's history is its repository's. */
  keepSnapshot(): Promise<void> {
    return this.flush();
  }

  /** A level from outside becomes a file of the project, whatever file it came from. */
  linkTo(): void {
    this.storeAgain();
  }

  close(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.store.setState({ isOpen: false });
  }

  private get copy(): WorkingCopy {
    return this.home.project.getState().copy;
  }

  private get file(): string | undefined {
    return fileOfKey(this.copy, this.key);
  }

  private withOwnPart(copy: WorkingCopy): WorkingCopy {
    const [own, known] = [ownPart(this.level), this.file];
    const file = known ?? freeFile(copy, levelName(own));
    const next = known
      ? withListed(withLevel(copy, file, own), file)
      : withNewLevel(copy, file, own, { key: this.key });
    this.own = next.levels.get(file)!.value;
    if (!known) queueMicrotask(() => this.home.listener.added(file));
    return next;
  }

  private followDocument(): void {
    const [before, now] = [this.level, this.document.settledLevel];
    if (now === before) return;
    this.level = now;
    if (this.isTakingOver) return;
    const change = { before: before.project!.roster, after: now.project!.roster, mayBreak: this.home.mayBreak };
    const others = this.copy.levels;
    this.home.change((copy) => {
      const next = sameRoster(change.before, change.after) ? copy : withRosterChange(copy, change, this.file);
      return sameData(ownPart(before), ownPart(now)) ? next : this.withOwnPart(next);
    });
    const followers = [...this.copy.levels].filter(
      ([file, level]) => level.key !== this.key && level !== others.get(file),
    );
    if (followers.length > 0) queueMicrotask(() => this.home.listener.followed(followers.length));
  }

  private followCopy(): void {
    const { copy, cause } = this.home.project.getState();
    const own = copy.levels.get(this.file ?? '')?.value;
    const isOwnNew = own !== undefined && own !== this.own;
    this.own = own;
    if (isOwnNew || !sameRoster(this.level.project!.roster, copy.project.value)) {
      const before = this.level;
      const level = withRoster(isOwnNew ? own : ownPart(before), copy.project.value);
      this.isTakingOver = true;
      try {
        this.document.edit(cause === 'disk' ? 'Change on disk' : 'Change in the campaign', () => level);
      } finally {
        this.isTakingOver = false;
      }
      if (cause === 'disk' && this.level !== before) this.home.listener.changedOnDisk();
    }
    const state = { id: this.file ?? '', status: this.status() };
    if (state.id !== this.state.id || state.status !== this.state.status) this.store.setState(state);
  }

  private status(): SaveState['status'] {
    const { copy, failure } = this.home.project.getState();
    const { project } = copy;
    const level = copy.levels.get(this.file ?? '');
    const unsaved = [project, level].flatMap((file) => (file && isUnsaved(file) ? [file] : []));
    if (unsaved.length > 0) return failure || isStalled(copy) || unsaved.some(isHeld) ? 'failed' : 'saving';
    if (!level) return 'untouched';
    if (level.faults.length > 0 && level.seen !== null) return 'failed';
    return level.seen !== null && project.value.levels.includes(this.file!) ? 'saved' : 'deleted';
  }
}
