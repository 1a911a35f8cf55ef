import type { PointerEvent as ReactPointerEvent } from 'react';

export interface Tracker {
  /** `by` is in pixels from the press. */
  move(by: { x: number; y: number }, event: PointerEvent): void;
  end?(outcome: 'click' | 'drop' | 'cancel'): void;
}

const DRAG_PIXELS = 3;

/** Follows a press until it ends, wherever the pointer goes and even if its element is rendered away. */
export function trackPointer(press: ReactPointerEvent, tracker: Tracker): void {
  if (press.button !== 0) return;
  const listening = new AbortController();
  let moved = false;
  const handle = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    if (event.type === 'pointermove') {
      const by = { x: event.clientX - press.clientX, y: event.clientY - press.clientY };
      moved ||= Math.hypot(by.x, by.y) > DRAG_PIXELS;
      if (moved) tracker.move(by, event);
      return;
    }
    listening.abort();
    tracker.end?.(event.type === 'pointercancel' ? 'cancel' : moved ? 'drop' : 'click');
  };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    window.addEventListener(type, handle, { signal: listening.signal });
}
