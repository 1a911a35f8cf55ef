import { useCallback, useState } from 'react';
import type { Camera, Size } from '../editor/camera.ts';

// What the editor's map and the game's have in common.

/** Tells an element's size now and whenever it changes. Returns what stops that. */
export function watchSize(element: HTMLElement, resized: (size: Size) => void): () => void {
  const measure = (): void => resized({ width: element.clientWidth || 1, height: element.clientHeight || 1 });
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  measure();
  return () => observer.disconnect();
}

/** Scripts read `data-camera` to aim at a cell. */
export function reflectCamera(element: HTMLElement, { x, y, zoom }: Camera): void {
  element.dataset['camera'] = `${x} ${y} ${zoom}`;
}

/** Gives a function that throws an error again while rendering, where an error boundary can see it. */
export function useRethrow(): (error: unknown) => void {
  const [failure, setFailure] = useState<{ error: unknown }>();
  if (failure) throw failure.error;
  return useCallback((error) => setFailure({ error }), []);
}
