import { redraws, requestRedraw } from './redraws.ts';

/** Calls `wake` on each change that needs a frame, until what it returns is called. */
type Waker = (wake: () => void) => () => void;

/** Draws a frame after each change, and another for as long as `draw` asks for one. Returns what stops it. */
export function drawFrames(
  draw: (now: number) => boolean,
  wakers: Waker[],
  onError: (error: unknown) => void,
): () => void {
  let request: number | undefined;
  const frame = (now: number): void => {
    try {
      request = draw(now) ? requestAnimationFrame(frame) : undefined;
    } catch (error) {
      onError(error);
    }
  };
  const wake = (): void => {
    request ??= requestAnimationFrame(frame);
  };
  const stops = [...wakers.map((waker) => waker(wake)), redraws.subscribe(wake)];
  // Every loop adds the same listener, so it is there once and stays.
  document.fonts.addEventListener('loadingdone', requestRedraw);
  wake();
  return () => {
    for (const stop of stops) stop();
    if (request !== undefined) cancelAnimationFrame(request);
  };
}
