import { Suspense, useState, type KeyboardEvent, type ReactElement } from 'react';
import { clamp } from '../../level/geometry.ts';
import { itemsOf } from '../../level/items.ts';
import { readSetting, writeSetting } from '../../storage/settings.ts';
import { useChrome, useEditorState } from '../editorContext.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { lazyView } from '../primitives/lazyView.tsx';
import { trackPointer } from '../primitives/trackPointer.ts';
import { TuneView } from '../solver/lazy.tsx';
import { Timeline } from './Timeline.tsx';
import { Transport } from './Transport.tsx';

const LOWEST = 150;
/** A curve needs some height to be dragged in, and a sheet to show a few rows. */
const LOWEST_FOR = { timeline: LOWEST, table: LOWEST, tune: 260, sheet: 290 };
const TAB = { look: 'quiet', className: 'dock-tab', tipSide: 'top' } as const;

const WaveTable = lazyView(async () => (await import('./WaveTable.tsx')).WaveTable);
const Sheets = lazyView(async () => (await import('../sheet/Sheets.tsx')).Sheets);
const SaveCsvButton = lazyView(
  async () => (await import('./WaveTable.tsx')).SaveCsvButton,
  () => null,
);

function fitted(height: number): number {
  return Math.round(clamp(height, LOWEST, Math.max(LOWEST, innerHeight * 0.65)));
}

/** The transport, with the timeline, the wave table, a sheet or the curve to tune under it. */
export function Dock(): ReactElement {
  const dock = useChrome((state) => state.dock);
  const showsDifficulty = useChrome((state) => state.showsDifficulty);
  const sheet = useChrome((state) => state.sheet);
  const openings = useEditorState((state) => state.openings);
  const hasRivals = useEditorState((state) => itemsOf(state.level, 'plan').length > 1);
  const [chosenHeight, setHeight] = useState(() =>
    fitted(Number(readSetting('dockHeight')) || clamp((innerHeight - 120) * 0.355, 196, 320)),
  );
  const lowest = fitted(LOWEST_FOR[dock]);
  const height = Math.max(chosenHeight, lowest);
  const resize = (wanted: number): void => {
    setHeight(fitted(wanted));
    writeSetting('dockHeight', String(fitted(wanted)));
  };
  const keyDown = (event: KeyboardEvent): void => {
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') resize(height + (event.key === 'ArrowUp' ? 24 : -24));
  };
  return (
    <section className="dock" aria-label="Timeline" style={{ height }}>
      <div
        className="dock-grip"
        role="separator"
        aria-label="Size of the timeline"
        aria-valuenow={height}
        aria-valuemin={lowest}
        aria-valuemax={fitted(Infinity)}
        tabIndex={0}
        onKeyDown={keyDown}
        onPointerDown={(press) => trackPointer(press, { move: (by) => resize(height - by.y) })}
      />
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
