import { Hourglass } from 'lucide';
import type { ReactElement } from 'react';
import { useChrome, useEditor } from '../editorContext.ts';
import { Icon } from '../primitives/Icon.tsx';
import { Progress, Stopped } from '../primitives/Progress.tsx';

/** Over the map: what is still being worked out, and what could not be. */
export function Activity(): ReactElement {
  const { figures } = useEditor();
  const lag = useChrome((chrome) => chrome.lag);
  return (
    <div className="island activity">
      {lag && (
        <div className="job" role="status">
          <Icon icon={Hourglass} size={14} /> {lag}
        </div>
      )}
      <Progress />
      <Stopped calculation={figures.battle} what="Working out the battle" />
      <Stopped calculation={figures.heat} what="Working out the heat map" />
    </div>
  );
}
