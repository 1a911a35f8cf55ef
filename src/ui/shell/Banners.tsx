import { Download, RefreshCw, TriangleAlert } from 'lucide';
import type { IconNode } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { levelName } from '../../level/wording.ts';
import { Button } from '../primitives/Button.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { useSession } from '../session/context.ts';
import { downloadLevel } from '../session/saving.ts';

function Banner({ icon, text, children }: { icon: IconNode; text: string; children: ReactNode }): ReactElement {
  return (
    <div className={icon === TriangleAlert ? 'banner warning' : 'banner'} role="alert">
      <Icon icon={icon} />
      <span className="spacer">{text}</span>
      {children}
    </div>
  );
}

/** What must stay in view until it is dealt with. */
export function Banners(): ReactElement {
  const session = useSession();
  const { failing, libraryFailure, update, current } = useStore(session.store);
  return (
    <div>
      {failing.map((autosave) => (
        <Banner
          key={autosave.state.id}
          icon={TriangleAlert}
          text={`${autosave.state.failure} ${levelName(autosave.level)} is not saved. You can go on editing, and Marchline keeps trying.`}
        >
          <Button label="Try now" look="quiet" onClick={() => void autosave.flush()} />
          <Button label="Download" icon={Download} onClick={() => downloadLevel(autosave.level)} />
        </Banner>
      ))}
      {libraryFailure && failing.length === 0 && (
        <Banner icon={TriangleAlert} text={`${libraryFailure} You can edit, but download your work to keep it.`}>
          <Button label="Download" icon={Download} onClick={() => downloadLevel(current.level)} />
        </Banner>
      )}
      {update && (
        <Banner icon={RefreshCw} text="A new version of Marchline is ready.">
          <Button label="Later" look="quiet" onClick={() => session.store.setState({ update: undefined })} />
          <Button label="Reload" onClick={() => void session.flush().then(update)} />
        </Banner>
      )}
    </div>
  );
}
