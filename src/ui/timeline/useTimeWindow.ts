import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { timeOf } from '../../editor/playback.ts';
import { timeScaleOf, zoomTimeline } from '../../editor/timeScale.ts';
import { clamp } from '../../level/geometry.ts';
import { useChrome, useEditor } from '../editorContext.ts';
import { GUTTER, type TimeWindow } from './layout.ts';
import { useFigure } from './useFigures.ts';

/** Measures, scrolls and zooms the timeline. A zoom keeps still the point under the pointer, or else the playhead. */
export function useTimeWindow(scrollerRef: RefObject<HTMLElement | null>): { view: TimeWindow; height: number } {
  const editor = useEditor();
  const scale = useFigure(timeScaleOf, true);
  const width = useChrome((state) => state.timelineWidth) + 2 * GUTTER;
  const [left, setLeft] = useState(0);
  const [height, setHeight] = useState(0);
  /** The scale last laid out, its scroll position, and the pixel that the next zoom keeps still. */
  const last = useRef<{ scale: number; left: number; pivot?: number }>({ scale, left });

  useEffect(() => {
    const scroller = scrollerRef.current!;
    const observer = new ResizeObserver(() => {
      editor.chrome.setState({ timelineWidth: Math.max(100, scroller.clientWidth - 2 * GUTTER) });
      setHeight(scroller.clientHeight);
    });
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
    const playhead = GUTTER + timeOf(editor) * before.scale - before.left;
    const pivot = before.pivot ?? clamp(playhead, GUTTER, scroller.clientWidth);
    scroller.scrollLeft = ((before.left + pivot - GUTTER) / before.scale) * scale + GUTTER - pivot;
    last.current = { scale, left: scroller.scrollLeft };
  }, [editor, scale, scrollerRef]);

  return { view: { scale, left, width }, height };
}
