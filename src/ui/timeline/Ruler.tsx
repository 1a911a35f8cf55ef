import { memo, type PointerEvent, type ReactElement } from 'react';
import type { Editor } from '../../editor/Editor.ts';
import { scrubTo } from '../../editor/playback.ts';
import { clockText } from '../../level/wording.ts';
import { useEditor } from '../editorContext.ts';
import { trackPointer } from '../primitives/trackPointer.ts';
import { GUTTER, rulerStep } from './layout.ts';

/** The part of the timeline in view. */
export interface TimeWindow {
  /** Pixels a second. */
  scale: number;
  /** Pixels scrolled past. */
  left: number;
  width: number;
}

/** The time under a pointer, on an element that spans the timeline's whole width. */
export function timeUnder(element: Element, clientX: number, scale: number): number {
  return Math.max(0, (clientX - element.getBoundingClientRect().left - GUTTER) / scale);
}

export function startScrub(editor: Editor, press: PointerEvent, scale: number): void {
  if (press.button !== 0) return;
  const element = press.currentTarget;
  const scrub = ({ clientX }: { clientX: number }): void => scrubTo(editor, timeUnder(element, clientX, scale));
  scrub(press);
  trackPointer(press, { move: (_, event) => scrub(event) });
}

export const Ruler = memo(function Ruler({ scale, left, width }: TimeWindow): ReactElement {
  const editor = useEditor();
  const step = rulerStep(scale);
  const first = Math.max(0, Math.floor((left - GUTTER) / scale / step));
  const times = Array.from({ length: Math.ceil(width / scale / step) + 2 }, (_, i) => (first + i) * step);
  return (
    <div className="ruler figures" aria-hidden onPointerDown={(press) => startScrub(editor, press, scale)}>
      {times.map((time) => (
        <span key={time} style={{ left: GUTTER + time * scale }}>
          {clockText(time, step < 1 ? 2 : 0)}
        </span>
      ))}
    </div>
  );
});
