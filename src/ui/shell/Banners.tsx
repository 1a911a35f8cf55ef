import { Download, RefreshCw, TriangleAlert } from 'lucide';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { levelName } from '../../level/wording.ts';
import { Button } from '../primitives/Button.tsx';
import { useSaveState, useSession } from '../session/context.ts';
import { downloadLevel } from '../../storage/levelFile.ts';
import { Banner } from './Banner.tsx';

/** What must stay in view until it is dealt with. */
export function Banners(): ReactElement {
  const session = useSession();
  const { update } = useStore(session.store);
  const { failing, failure } = useStore(session.storage.store);
  const { status } = useSaveState();
  if (session.project)
    return (
      <div>
        <session.project.Banners />
      </div>
    );
  return (
    <div>
      {failing.map((saver) => (
        <Banner
          key={saver.state.id}
          icon={TriangleAlert}
          text={`${saver.state.failure} ${levelName(saver.level)} is not saved. You can go on editing, and Marchline keeps trying.`}
        >
          <Button label="Try now" look="quiet" onClick={() => void saver.flush()} />
          <Button label="Download" icon={Download} onClick={() => downloadLevel(saver.level)} />
        </Banner>
      ))}
      {failure && failing.length === 0 && (
        <Banner icon={TriangleAlert} text={`${failure} You can edit, but download your work to keep it.`}>
          <Button label="Download" icon={Download} onClick={() => downloadLevel(session.current.level)} />
        </Banner>
      )}
      {status === 'deleted' && (
        <Banner
          icon={TriangleAlert}
          text={`${levelName(session.current.level)} was deleted in another tab. Editing it here brings it back.`}
        >
          <Button label="Keep it" onClick={() => session.current.storeAgain()} />
        </Banner>
      )}
      {update && (
        <Banner icon={RefreshCw} text="A new version of Marchline is ready.">
          <Button label="Later" look="quiet" onClick={() => session.store.setState({ update: undefined })} />
          <Button label="Reload" onClick={() => void session.storage.flush().then(update)} />
        </Banner>
      )}
    </div>
  );
}
