import { ChevronLeft, ChevronRight } from 'lucide';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactElement, type RefObject } from 'react';
import { useStore } from 'zustand';
import { timeOf } from '../../editor/playback.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { GUTTER, type TimeWindow } from './layout.ts';

/** A move of more seconds than this is not the clock running. */
const JUMP_SECONDS = 4;
/** A playhead that is at most so many pixels past an edge was dragged or stepped there. */
const NEAR_PIXELS = 120;

/** By how many pixels a time lies past the right edge or, if negative, past the left. */
function pastEdge(time: number, { scale, left, width }: TimeWindow): number {
  const x = GUTTER + time * scale - left;
  return x < 0 ? x : Math.max(0, x - width);
}

/** The line, which moves without rendering and takes the view along. Scrolled out of sight, it leaves a way back. */
export function Playhead({
  view,
  scroller,
}: {
  view: TimeWindow;
  scroller: RefObject<HTMLElement | null>;
}): ReactElement {
  const editor = useEditor();
  const line = useRef<HTMLDivElement>(null);
  const { scale, width } = view;
  const side = useStore(editor.clock, ({ time }) => Math.sign(pastEdge(time, view)));
  const playing = useEditorState((state) => state.playing);
  const openings = useEditorState((state) => state.openings);

  const pastNow = (time: number): number => pastEdge(time, { ...view, left: scroller.current!.scrollLeft });
  const turnPage = (): void => scroller.current!.scrollTo({ left: timeOf(editor) * scale - width * 0.1 });
  const place = useEffectEvent(() =>
    line.current!.style.setProperty('translate', `${GUTTER + timeOf(editor) * scale}px`),
  );
  const reveal = useEffectEvent(() => {
    if (pastNow(timeOf(editor)) !== 0) turnPage();
  });
  const follow = useEffectEvent((time: number, before: number) => {
    place();
    const past = pastNow(time);
    if (past === 0 || editor.state.gesture) return;
    if (!editor.state.playing && Math.abs(past) < NEAR_PIXELS)
      scroller.current!.scrollBy(past + Math.sign(past) * GUTTER, 0);
    // Someone who has scrolled away from a running playhead is left where they are.
    else if (!editor.state.playing || Math.abs(time - before) > JUMP_SECONDS || pastNow(before) === 0) turnPage();
  });

  useLayoutEffect(() => place(), [scale]);
  useEffect(() => editor.clock.subscribe(({ time }, before) => follow(time, before.time)), [editor]);
  useEffect(() => reveal(), [width, openings]);
  useEffect(() => {
    if (playing) reveal();
  }, [playing]);

  return (
    <>
      <div ref={line} className="playhead" />
      {side !== 0 && (
        <div className="playhead-away" data-side={side < 0 ? 'left' : 'right'}>
          <Button
            look="icon"
            icon={side < 0 ? ChevronLeft : ChevronRight}
            label="Scroll to the playhead"
            tipSide="top"
            onClick={turnPage}
          />
        </div>
      )}
    </>
  );
}
