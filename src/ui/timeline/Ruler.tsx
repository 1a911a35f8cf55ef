import { memo, type ReactElement } from 'react';
import { clockText } from '../../level/wording.ts';
import { useEditor } from '../editorContext.ts';
import { GUTTER, rulerStep, type TimeWindow } from './layout.ts';
import { PlayheadSlider } from './PlayheadSlider.tsx';
import { startScrub } from './scrub.ts';

export const Ruler = memo(function Ruler({ scale, left, width }: TimeWindow): ReactElement {
  const editor = useEditor();
  const step = rulerStep(scale);
  const first = Math.max(0, Math.floor((left - GUTTER) / scale / step));
  const times = Array.from({ length: Math.ceil(width / scale / step) + 2 }, (_, i) => (first + i) * step);
  return (
    <div className="ruler figures" onPointerDown={(press) => startScrub(editor, press, scale)}>
      {times.map((time) => (
        <span key={time} style={{ left: GUTTER + time * scale }} aria-hidden>
          {clockText(time, step < 1 ? 2 : 0)}
        </span>
      ))}
      <PlayheadSlider />
    </div>
  );
});
