import { Suspense, type ReactElement } from 'react';
import { useChrome, useEditorState } from '../editorContext.ts';
import { lazyView } from '../primitives/lazyView.tsx';
import { TuneView } from '../solver/lazy.tsx';
import { Timeline } from './Timeline.tsx';
import { Transport } from './Transport.tsx';

const WaveTable = lazyView(async () => (await import('./WaveTable.tsx')).WaveTable);
const Sheets = lazyView(async () => (await import('../sheet/Sheets.tsx')).Sheets);

/** The transport, with the timeline, the wave table, a sheet or the curve to tune under it. */
export function Dock(): ReactElement {
  const dock = useChrome((state) => state.dock);
  const openings = useEditorState((state) => state.openings);
  return (
    <section className="dock" aria-label="Timeline">
      <Transport />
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
