import { useRef, type CSSProperties, type ReactElement } from 'react';
import { shownPlan } from '../../editor/plans.ts';
import { scheduleOf } from '../../editor/schedule.ts';
import { timelineSeconds } from '../../editor/timeScale.ts';
import { useEditorState } from '../editorContext.ts';
import { MarginChart } from '../solver/lazy.tsx';
import { GUTTER, layOut, rowsOf } from './layout.ts';
import { MoreWaves } from './MoreWaves.tsx';
import { Playhead } from './Playhead.tsx';
import { PressureChart } from './PressureChart.tsx';
import { HEIGHTS } from './room.ts';
import { Ruler } from './Ruler.tsx';
import { StepStrip } from './StepStrip.tsx';
import './timeline.css';
import { useFigure } from './useFigures.ts';
import { useRoom } from './useRoom.ts';
import { useTimeWindow } from './useTimeWindow.ts';
import { WaveBlocks } from './WaveBlocks.tsx';

export function Timeline(): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const { view, height } = useTimeWindow(scroller);
  const plan = useEditorState(shownPlan);
  const seconds = Math.max(useFigure(timelineSeconds, true), (view.width - 2 * GUTTER) / view.scale);
  const blocks = layOut(useFigure(scheduleOf), seconds);
  const room = useRoom(height, rowsOf(blocks));
  const pixels = {
    ...HEIGHTS,
    steps: room.steps ? HEIGHTS.steps : 0,
    row: room.row,
    gutter: GUTTER,
    second: view.scale,
    view: view.width,
  };
  const sizes = Object.fromEntries(Object.entries(pixels).map(([name, size]) => [`--${name}`, `${size}px`]));
  return (
    <div ref={scroller} className="timeline" style={sizes as CSSProperties}>
      <div className="tracks" style={{ width: seconds * view.scale + 2 * GUTTER }}>
        <Playhead view={view} scroller={scroller} />
        <MoreWaves blocks={blocks} view={view} />
        <Ruler {...view} />
        {plan && room.steps && <StepStrip plan={plan} view={view} seconds={seconds} />}
        <WaveBlocks blocks={blocks} view={view} row={room.row} />
        <MarginChart blocks={blocks} view={view} otherwise={room.chart && <PressureChart {...view} />} />
      </div>
    </div>
  );
}
