import { isRefusal, pickFiles, type OpenedFile } from '../../storage/files.ts';
import type { Session } from './Session.ts';

/** Asks for files, and hands over any that were chosen. Where the browser refuses, it offers to open copies instead. */
export function pick(session: Session, multiple: boolean, take: (files: OpenedFile[]) => unknown): void {
  const ask = async (copies: boolean): Promise<void> => {
    const files = await pickFiles({ multiple, copies }).catch((error: unknown) => {
      if (copies || !isRefusal(error)) throw error;
      const run = (): void => session.attempt(ask(true));
      session.editor.notify('The browser does not allow Marchline to open your files.', { label: 'Open a copy…', run });
      return [];
    });
    if (files.length > 0) await take(files);
  };
  session.attempt(ask(false));
}
