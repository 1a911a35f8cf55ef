import { Suspense, type ReactElement } from 'react';
import { itemsOf } from '../../level/items.ts';
import { useChrome, useEditorState } from '../editorContext.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { lazyView } from '../primitives/lazyView.tsx';
import { TuneView } from '../solver/lazy.tsx';
import { Timeline } from './Timeline.tsx';
import { Transport } from './Transport.tsx';

const TAB = { look: 'quiet', className: 'dock-tab', tipSide: 'top' } as const;

const WaveTable = lazyView(async () => (await import('./WaveTable.tsx')).WaveTable);
const Sheets = lazyView(async () => (await import('../sheet/Sheets.tsx')).Sheets);
const SaveCsvButton = lazyView(
  async () => (await import('./WaveTable.tsx')).SaveCsvButton,
  () => null,
);

/** The transport, with the timeline, the wave table, a sheet or the curve to tune under it. */
export function Dock(): ReactElement {
  const dock = useChrome((state) => state.dock);
  const showsDifficulty = useChrome((state) => state.showsDifficulty);
  const sheet = useChrome((state) => state.sheet);
  const openings = useEditorState((state) => state.openings);
  const hasRivals = useEditorState((state) => itemsOf(state.level, 'plan').length > 1);
  return (
    <section className="dock" aria-label="Timeline">
      <Transport>
        {dock === 'table' && (
          <>
            {hasRivals && (
              <CommandButton
                command="comparePlans"
                look="quiet"
                tipSide="top"
                className="table-action"
                tip="Show the plans side by side"
              />
            )}
            <Suspense>
              <SaveCsvButton />
            </Suspense>
          </>
        )}
        {dock === 'timeline' &&
          ['timeOut', 'timeIn', 'timeFit'].map((id) => <CommandButton key={id} command={id} tipSide="top" />)}
        <span className="divider" />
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
      </Transport>
      {dock === 'timeline' && <Timeline />}
      {dock === 'table' && (
        <Suspense>
          <WaveTable key={openings} />
        </Suspense>
      )}
      {dock === 'sheet' && (
        <Suspense>
          <Sheets key={openings} />
        </Suspense>
      )}
      {dock === 'tune' && <TuneView />}
    </section>
  );
}
