import type { PointerEvent } from 'react';
import type { Editor } from '../../editor/Editor.ts';
import { lastTick, scrubTo } from '../../editor/playback.ts';
import { trackPointer } from '../primitives/trackPointer.ts';
import { GUTTER } from './layout.ts';

/** The time under a pointer, on an element that spans the timeline's whole width. */
export function timeUnder(element: Element, clientX: number, scale: number): number {
  return Math.max(0, (clientX - element.getBoundingClientRect().left - GUTTER) / scale);
}

export function startScrub(editor: Editor, press: PointerEvent, scale: number): void {
  if (press.button !== 0) return;
  const element = press.currentTarget;
  const end = lastTick(editor) / editor.state.level.tickRate;
  const scrub = ({ clientX }: { clientX: number }): void =>
    scrubTo(editor, Math.min(end, timeUnder(element, clientX, scale)));
  scrub(press);
  trackPointer(press, { move: (_, event) => scrub(event) });
}
