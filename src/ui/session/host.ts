import { PASTED } from '../../formats/pasted.ts';
import type { Host } from '../../editor/host.ts';
import { isLink } from '../../formats/share/link.ts';
import { canPickSaveFile, pickFolder } from '../../storage/files.ts';
import { readImage } from '../../storage/images.ts';
import { WorkerPool } from '../../workers/WorkerPool.ts';
import { shownKeys } from '../keys/keyNames.ts';
import { openExample, openNew } from './opening.ts';
import { openLink } from './openLink.ts';
import { pick } from './picking.ts';
import { save, saveAs } from './saving.ts';
import type { Session } from './Session.ts';

/** What the editor's commands need from the browser. */
export function createHost(session: Session): Host {
  return {
    get autoplay() {
      return !matchMedia('(prefers-reduced-motion: reduce)').matches;
    },
    runJob: new WorkerPool(() => new Worker(new URL('../../workers/worker.ts', import.meta.url), { type: 'module' }))
      .run,
    cores: navigator.hardwareConcurrency,
    attempt: (work) => session.attempt(work),
    newLevel: () => (session.project?.openNew ?? openNew)(session),
    openFromPicker: () => pick(session, true, (files) => session.open(files, 'picked')),
    openFolder: () => session.open(pickFolder(), 'picked'),
    pickSheets: () => pick(session, true, (files) => session.editor.showDialog({ kind: 'sheetImport', files })),
    openExample: (file) => session.attempt(openExample(session, file)),
    openManual: (page) => void window.open(`manual/${page}.html`, '_blank', 'noopener'),
    openText: (text) =>
      isLink(text) ? session.attempt(openLink(session, text)) : session.open([new File([text], PASTED)]),
    save: () => session.attempt(save(session)),
    saveAs: canPickSaveFile ? () => session.attempt(saveAs(session)) : undefined,
    copyText: (text) => session.attempt(navigator.clipboard.writeText(text)),
    readClipboard(take) {
      const refusal = `The browser keeps the clipboard to itself. Press ${shownKeys('Mod+V')} instead.`;
      navigator.clipboard.readText().then(take, () => session.editor.notify(refusal));
    },
    pickImage: (take) => pick(session, false, async ([file]) => take(await readImage(file!))),
  };
}
