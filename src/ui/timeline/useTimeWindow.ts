import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { timeOf } from '../../editor/playback.ts';
import { timeScaleOf, zoomTimeline } from '../../editor/timeScale.ts';
import { clamp } from '../../level/geometry.ts';
import { useChrome, useEditor } from '../editorContext.ts';
import { GUTTER } from './layout.ts';
import type { TimeWindow } from './Ruler.tsx';
import { useFigure } from './useFigures.ts';

/** Scrolling and zooming of the timeline, and keeping the playhead in place and in view without rendering. */
export function useTimeWindow(
  scrollerRef: RefObject<HTMLElement | null>,
  playheadRef: RefObject<HTMLElement | null>,
): TimeWindow {
  const editor = useEditor();
  const scale = useFigure(timeScaleOf);
  const width = useChrome((state) => state.timelineWidth) + 2 * GUTTER;
  const [left, setLeft] = useState(0);
  /** The scale last laid out, its scroll position, and the pixel that the next zoom keeps still. */
  const last = useRef<{ scale: number; left: number; pivot?: number }>({ scale, left });

  useEffect(() => {
    const scroller = scrollerRef.current!;
    const observer = new ResizeObserver(() =>
      editor.chrome.setState({ timelineWidth: Math.max(100, scroller.clientWidth - 2 * GUTTER) }),
    );
    const wheel = (event: WheelEvent): void => {
      if (event.ctrlKey || event.metaKey) {
        event.preventDefault();
        last.current.pivot = event.clientX - scroller.getBoundingClientRect().left;
        zoomTimeline(editor, Math.exp(-clamp(event.deltaY, -25, 25) * 0.01));
      } else if (scroller.scrollHeight <= scroller.clientHeight && event.deltaX === 0)
        scroller.scrollBy(event.deltaY, 0);
    };
    const listening = new AbortController();
    observer.observe(scroller);
    scroller.addEventListener('wheel', wheel, { passive: false, signal: listening.signal });
    scroller.addEventListener('scroll', () => setLeft((last.current.left = scroller.scrollLeft)), {
      signal: listening.signal,
    });
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [editor, scrollerRef]);

  useLayoutEffect(() => {
    const scroller = scrollerRef.current!;
    const before = last.current;
    const pivot = before.pivot ?? clamp(GUTTER + timeOf(editor) * before.scale - before.left, GUTTER, width);
    scroller.scrollTo(((before.left + pivot - GUTTER) / before.scale) * scale + GUTTER - pivot, scroller.scrollTop);
    last.current = { scale, left: scroller.scrollLeft };

    const place = (time: number): void =>
      playheadRef.current?.style.setProperty('translate', `${GUTTER + time * scale}px`);
    const inView = (time: number): boolean =>
      time * scale >= last.current.left - GUTTER && time * scale < last.current.left + width - 2 * GUTTER;
    place(timeOf(editor));
    return editor.clock.subscribe(({ time }, previous) => {
      place(time);
      // Someone who has scrolled away from a running playhead is left where they are.
      const jumped = Math.abs(time - previous.time) > 4 || !editor.state.playing;
      if (inView(time) || editor.state.gesture || !(jumped || inView(previous.time))) return;
      scroller.scrollTo(time * scale - width * 0.1, scroller.scrollTop);
    });
  }, [editor, scale, width, scrollerRef, playheadRef]);

  return { scale, left, width };
}
