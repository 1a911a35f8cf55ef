import type { ReactElement } from 'react';
import { useChrome } from '../editorContext.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';

const TAB = { look: 'quiet', className: 'dock-tab', tipSide: 'top' } as const;

/** The dock's views. The sheets and the curve get a tab once they are near at hand. */
export function DockTabs(): ReactElement {
  const dock = useChrome((chrome) => chrome.dock);
  const sheet = useChrome((chrome) => chrome.sheet);
  const showsDifficulty = useChrome((chrome) => chrome.showsDifficulty);
  return (
    <>
      <CommandButton command="showTimeline" {...TAB} />
      <CommandButton command="showTable" label="Table" tip="Wave table: how each wave plays out" {...TAB} />
      {(sheet || dock === 'table') && (
        <CommandButton
          command={`sheet:${sheet ?? 'waves'}`}
          label="Edit as a sheet"
          tip="Type and paste waves, enemies and tower types"
          {...TAB}
        />
      )}
      {showsDifficulty && <CommandButton command="showTune" label="Tune" tip="Tune the waves" {...TAB} />}
    </>
  );
}
