import type { Editor } from '../../editor/Editor.ts';
import { EXAMPLES } from '../../editor/examples.ts';
import { TOKEN_NAME } from '../../formats/project/protocol.ts';
import { keepOffline } from '../../storage/offline.ts';
import { chosenTheme, writeSetting } from '../../storage/settings.ts';
import { followPanels } from './followPanels.ts';
import { explainUnreadable, openExample, openNew, present } from './opening.ts';
import { followAddress } from './openLink.ts';
import type { Session } from './Session.ts';

export async function startSession(session: Session): Promise<void> {
  followTheme(session.editor);
  followPanels(session.editor);
  const token = document.querySelector<HTMLMetaElement>(`meta[name="${TOKEN_NAME}"]`)?.content;
  if (token) await (await import('../project/connect.ts')).connect(session, token);
  else keepOffline((update) => session.store.setState({ update }));
  // First, so that unsaved work is recovered, and a link that cannot be opened leaves the visitor where they were.
  await resume(session);
  await followAddress(session);
}

/** Opens what was open last time, or the showcase on a first visit. */
async function resume(session: Session): Promise<void> {
  const { stored, draftName } = await session.storage.resume();
  if (stored && 'level' in stored) return present(session, stored);
  const example = EXAMPLES.find(({ file }) => draftName === `example:${file}`) ?? EXAMPLES[0];
  if (draftName === 'new') openNew(session);
  else await openExample(session, example.file).catch(() => openNew(session));
  if (stored) explainUnreadable(session, stored);
}

/** Starts in the chosen theme, and keeps the page in step with the editor's. */
function followTheme(editor: Editor): void {
  const first = chosenTheme();
  editor.chrome.setState({ theme: first });
  document.documentElement.dataset['theme'] = first;
  editor.chrome.subscribe(({ theme }, before) => {
    if (theme === before.theme) return;
    document.documentElement.dataset['theme'] = theme;
    writeSetting('theme', theme);
  });
}
