import { Hourglass } from 'lucide';
import type { ReactElement } from 'react';
import { clockText } from '../../level/wording.ts';
import { useChrome, useEditor } from '../editorContext.ts';
import { Icon } from '../primitives/Icon.tsx';
import { Progress, Stopped } from '../primitives/Progress.tsx';
import { useBattle } from '../timeline/useFigures.ts';

function Lag(): ReactElement | null {
  const lag = useChrome((chrome) => chrome.lag);
  const { value: battle, stopped } = useBattle();
  if (!lag || stopped) return null;
  const cut = lag === 'cut' ? battle?.cut : undefined;
  return (
    <div className="job" role="status">
      <Icon icon={Hourglass} size={14} />
      {cut ? `The battle stops at ${clockText(cut.at)}, where it reached ${cut.limit}.` : 'Catching up…'}
    </div>
  );
}

/** Over the map: what is still being worked out, and what could not be. */
export function Activity(): ReactElement {
  const { figures } = useEditor();
  return (
    <div className="island activity">
      <Lag />
      <Progress />
      <Stopped calculation={figures.battle} what="Working out the battle" />
      <Stopped calculation={figures.heat} what="Working out the heat map" />
    </div>
  );
}
