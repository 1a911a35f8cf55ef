import { Hourglass } from 'lucide';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useChrome, useEditor } from '../editorContext.ts';
import { useRepeatInDialog } from '../primitives/DialogNotice.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { Progress, Stopped } from '../primitives/Progress.tsx';

/** What is still being worked out, and what could not be. */
export function Activity(): ReactElement {
  const { figures } = useEditor();
  const lag = useChrome((chrome) => chrome.lag);
  useRepeatInDialog(useStore(figures.battle.store, ({ stopped }) => stopped?.failure));
  useRepeatInDialog(useStore(figures.heat.store, ({ stopped }) => stopped?.failure));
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
