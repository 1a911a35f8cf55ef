import { followEditedWave } from '../../editor/editedWave.ts';
import type { Kind } from '../../level/kinds/index.ts';
import { counted } from '../../level/wording.ts';
import type { KeptBoth } from '../../storage/project/fromDisk.ts';
import { Journal } from '../../storage/project/Journal.ts';
import { ProjectMaps } from '../../storage/project/ProjectMaps.ts';
import { ProjectServer } from '../../storage/project/ProjectServer.ts';
import { ProjectStorage, type ProjectListener } from '../../storage/project/ProjectStorage.ts';
import { readSetting, writeSetting } from '../../storage/settings.ts';
import { Campaign } from '../campaign/Campaign.ts';
import { CampaignLink } from '../campaign/CampaignLink.tsx';
import { exportsNote } from '../campaign/exportRules.ts';
import { BrowserMemory } from '../campaign/Memory.ts';
import { openNewInProject } from '../campaign/newLevel.ts';
import { rosterGuard } from '../roster/guard.ts';
import { idClash } from '../roster/idClashes.ts';
import { OwnerMark } from '../roster/OwnerMark.tsx';
import { OwnerLine, OwnerSection } from '../roster/OwnerSection.tsx';
import type { Session } from '../session/Session.ts';
import { addToProject } from './addToProject.ts';
import { ProjectBanners } from './ProjectBanners.tsx';

/** What a session has beyond its storage when it works in a project's folder. None of it is in the first screen. */
export interface OpenProject {
  storage: ProjectStorage;
  server: ProjectServer;
  maps: ProjectMaps;
  /** Loaded at once, since it must show when the server that would send it has stopped. */
  Banners: typeof ProjectBanners;
  addLevel: typeof addToProject;
  campaign: Campaign;
  CampaignLink: typeof CampaignLink;
  OwnerLine: typeof OwnerLine;
  OwnerMark: typeof OwnerMark;
  OwnerSection: typeof OwnerSection;
  openNew: typeof openNewInProject;
  /** Why an item of the open level cannot have another id, for the sake of other levels. */
  idClash(kind: Kind, from: string, to: string): string | undefined;
  /** Where saves of the open level already write. */
  exportsNote(): string;
}

function keptBothText({ name, copyName, file }: KeptBoth): string {
  return `${name} is now as it is on disk. Yours is “${copyName}”, in ${file ?? 'the roster'}.`;
}

function listenerFor({ editor, store }: Session, home: string): ProjectListener {
  const setting = `open:${home}`;
  return {
    changedOnDisk: () => editor.notifyWithUndo('Updated with a change on disk.'),
    added: (file) => editor.notify(`Added to the project as ${file}.`),
    followed: (count) => editor.notify(`${counted(count, 'other level has', 'other levels have')} changed with it.`),
    keptBoth(kept) {
      const summary = `Something else changed the project while you had edits that were not saved. ${kept.map(keptBothText).join(' ')}`;
      const tell = (): void => editor.showMessages('Both versions are kept', summary);
      if (store.getState().current) return tell();
      // Opening the first level would close the dialog.
      const unsubscribe = store.subscribe(({ current }) => {
        if (!current) return;
        unsubscribe();
        tell();
      });
    },
    editedWave: followEditedWave(editor),
    lastOpen: () => readSetting(setting, 'sessionStorage') ?? readSetting(setting),
    opened(file) {
      writeSetting(setting, file, 'sessionStorage');
      writeSetting(setting, file);
    },
  };
}

/** Hears of changes while the page is in view. A browser allows a server six connections, which hidden tabs would use up. */
function watchWhileVisible({ server, storage }: OpenProject): void {
  let watching: AbortController | undefined;
  const follow = (): void => {
    watching?.abort();
    watching = new AbortController();
    if (!document.hidden) void server.watch(() => storage.sync.soon(0), watching.signal);
  };
  document.addEventListener('visibilitychange', follow);
  follow();
}

/** Makes a session keep its documents in the folder of the server that served the page. */
export async function connect(session: Session, token: string): Promise<void> {
  const home = location.pathname;
  const server = new ProjectServer(home, token);
  const storage = new ProjectStorage(server, await Journal.open(home), listenerFor(session, home));
  const project: OpenProject = {
    storage,
    server,
    maps: new ProjectMaps(server, storage),
    Banners: ProjectBanners,
    addLevel: addToProject,
    campaign: new Campaign(storage, session.editor, new BrowserMemory(home)),
    CampaignLink,
    OwnerLine,
    OwnerMark,
    OwnerSection,
    openNew: openNewInProject,
    idClash: (kind, from, to) =>
      idClash(storage.copy, session.current.state.id, session.editor.settledLevel, { kind, from, to }),
    exportsNote: () => exportsNote(storage.copy.project.value, session.current.state.id),
  };
  session.storage = storage;
  session.project = project;
  session.editor.guard = rosterGuard(session.editor, storage, () => session.current.state.id);
  // The other levels are fetched from then on, which should not hold up the first.
  const unsubscribe = session.store.subscribe(() => {
    unsubscribe();
    watchWhileVisible(project);
  });
}
