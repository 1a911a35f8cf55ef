import { memo, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { Playtest } from '../../editor/playtest/Playtest.ts';
import type { Viewer } from '../../editor/playtest/Viewer.ts';
import { requestRedraw } from '../images.ts';
import { startGameLoop } from './gameLoop.ts';
import { attachGamePointer } from './gamePointer.ts';

export const GameCanvas = memo(function GameCanvas({
  playtest,
  viewer,
}: {
  playtest: Playtest;
  viewer: Viewer;
}): ReactElement {
  const region = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLCanvasElement>(null);
  const aim = useRef<HTMLCanvasElement>(null);
  const action = useRef<HTMLCanvasElement>(null);
  const [failure, setFailure] = useState<{ error: unknown }>();
  // Nearly every key of the game would make it :focus-visible.
  const [isTabbed, setTabbed] = useState(false);
  // Thrown again while rendering, where an error boundary can see it.
  if (failure) throw failure.error;

  useLayoutEffect(() => {
    const element = region.current!;
    const listening = new AbortController();
    const measure = (): void => viewer.resize({ width: element.clientWidth || 1, height: element.clientHeight || 1 });
    const observer = new ResizeObserver(measure);
    const canvases = { field: field.current!, aim: aim.current!, action: action.current! };
    const stops = [
      // Scripts read it to aim at a cell.
      viewer.store.subscribe(({ camera }) => (element.dataset['camera'] = `${camera.x} ${camera.y} ${camera.zoom}`)),
      startGameLoop(playtest, viewer, canvases, (error) => setFailure({ error })),
    ];
    observer.observe(element);
    measure();
    attachGamePointer(element, playtest, viewer, listening.signal);
    document.fonts.addEventListener('loadingdone', requestRedraw, { signal: listening.signal });
    element.focus();
    return () => {
      observer.disconnect();
      listening.abort();
      for (const stop of stops) stop();
    };
  }, [playtest, viewer]);

  return (
    <div
      ref={region}
      className="game-map"
      role="region"
      aria-label="Map"
      aria-describedby="game-hint"
      tabIndex={0}
      data-tabbed={isTabbed || undefined}
      onKeyUp={({ key }) => key === 'Tab' && setTabbed(true)}
      onBlur={() => setTabbed(false)}
    >
      <canvas ref={field} />
      <canvas ref={aim} />
      <canvas ref={action} />
    </div>
  );
});
