import { memo, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { Playtest } from '../../editor/playtest/Playtest.ts';
import type { Viewer } from '../../editor/playtest/Viewer.ts';
import { reflectCamera, useRethrow, watchSize } from '../mapElement.ts';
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
  const rethrow = useRethrow();
  // Nearly every key of the game would make it :focus-visible.
  const [isTabbed, setTabbed] = useState(false);

  useLayoutEffect(() => {
    const element = region.current!;
    const listening = new AbortController();
    const canvases = { field: field.current!, aim: aim.current!, action: action.current! };
    const stops = [
      viewer.store.subscribe(({ camera }) => reflectCamera(element, camera)),
      startGameLoop(playtest, viewer, canvases, rethrow),
      watchSize(element, (size) => viewer.resize(size)),
    ];
    attachGamePointer(element, playtest, viewer, listening.signal);
    element.focus();
    return () => {
      listening.abort();
      for (const stop of stops) stop();
    };
  }, [playtest, viewer, rethrow]);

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
