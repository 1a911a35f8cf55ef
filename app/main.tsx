import { createRoot } from 'react-dom/client';
import { Session } from '../src/ui/session/Session.ts';
import { App } from './App.tsx';

const session = new Session();
session.start();
createRoot(document.getElementById('root')!).render(<App session={session} />);
