import { createRoot } from 'react-dom/client';
import { renderPicture } from '../src/canvas/picture.ts';
import { Session } from '../src/ui/session/Session.ts';
import { startSession } from '../src/ui/session/start.ts';
import { App } from './App.tsx';

const session = new Session(renderPicture);
// Nothing can be edited before the stored level is in, so nothing can be overwritten by it.
void startSession(session).finally(() =>
  createRoot(document.getElementById('root')!).render(<App session={session} />),
);
