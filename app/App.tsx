import type { ReactElement } from 'react';
import { MapCanvas } from '../src/canvas/MapCanvas.tsx';
import type { Session } from '../src/ui/session/Session.ts';
import { Workspace } from '../src/ui/shell/Workspace.tsx';
import { CrashGuard } from '../src/ui/shell/CrashGuard.tsx';

export function App({ session }: { session: Session }): ReactElement {
  return (
    <CrashGuard session={session}>
      <Workspace session={session} map={<MapCanvas editor={session.editor} />} />
    </CrashGuard>
  );
}
