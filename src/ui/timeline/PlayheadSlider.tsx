import type { CSSProperties, ReactElement } from 'react';
import { lastTick, scrubTo } from '../../editor/playback.ts';
import { clockText } from '../../level/wording.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { useFigure, useTime } from './useFigures.ts';

/** On the ruler it is unseen, and serves keys and screen readers. The views that have no ruler show it. */
export function PlayheadSlider(): ReactElement {
  const editor = useEditor();
  const time = useTime();
  const tickRate = useEditorState((state) => state.level.tickRate);
  const tick = Math.floor(time * tickRate + 1e-6);
  const last = Math.max(tick, useFigure(lastTick));
  const style = { '--played': `${Math.round((tick / (last || 1)) * 400) / 4}%`, '--seconds': last / tickRate };
  return (
    <input
      type="range"
      className="scrubber"
      aria-label="Playhead"
      aria-valuetext={`${clockText(time, 2)}, tick ${tick}`}
      max={last}
      value={tick}
      style={style as CSSProperties}
      onChange={(event) => scrubTo(editor, event.target.valueAsNumber / tickRate)}
    />
  );
}
