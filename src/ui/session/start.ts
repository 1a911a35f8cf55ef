import { EXAMPLES } from '../../editor/examples.ts';
import { keepOffline } from '../../storage/offline.ts';
import { explainUnreadable, openExample, openNew, present } from './opening.ts';
import type { Session } from './Session.ts';
import { followTheme } from './theme.ts';

/** Opens what was open last time, or the showcase on a first visit. */
export async function startSession(session: Session): Promise<void> {
  followTheme(session.editor);
  keepOffline((update) => session.store.setState({ update }));
  const { stored, draftName } = await session.storage.resume();
  if (stored && 'level' in stored) return present(session, stored);
  const example = EXAMPLES.find(({ file }) => draftName === `example:${file}`) ?? EXAMPLES[0];
  if (draftName === 'new') openNew(session);
  else await openExample(session, example.file).catch(() => openNew(session));
  if (stored) explainUnreadable(session, stored);
}
