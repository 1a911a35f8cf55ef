import type { Playtest } from '../../editor/playtest/Playtest.ts';
import type { Viewer } from '../../editor/playtest/Viewer.ts';
import { Cache, sameInputs } from '../../level/Cache.ts';
import { redraws } from '../images.ts';
import type { Scene } from '../paint/scene.ts';
import { readTheme } from '../theme.ts';
import { paintAction, paintAim } from './paintAction.ts';
import { paintField } from './paintField.ts';

/** After a stall or a hidden tab, the game goes on from where it was rather than leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.1;

/** Runs the game's clock and draws its three canvases. Asks for no frame while nothing changes. */
export function startGameLoop(
  playtest: Playtest,
  viewer: Viewer,
  { field, aim, action }: Record<'field' | 'aim' | 'action', HTMLCanvasElement>,
  onError: (error: unknown) => void,
): () => void {
  const [cache, theme] = [new Cache(), readTheme()];
  // A path that the designer has hidden is walked all the same.
  const { paths } = playtest.level;
  const level = paths.some(({ hidden }) => hidden)
    ? { ...playtest.level, paths: paths.map((path) => ({ ...path, hidden: false })) }
    : playtest.level;
  const drawnFrom = new Map<HTMLCanvasElement, unknown[]>();
  let request: number | undefined;
  let lastFrame: number | undefined;

  const cleared = (canvas: HTMLCanvasElement): Scene => {
    const { camera, viewport } = viewer.store.getState();
    const pixelRatio = devicePixelRatio;
    const size = { width: Math.round(viewport.width * pixelRatio), height: Math.round(viewport.height * pixelRatio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const ctx = canvas.getContext('2d')!;
    ctx.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    ctx.clearRect(0, 0, viewport.width + 1, viewport.height + 1);
    return { ctx, level, camera, viewport, pixelRatio, theme, cache };
  };

  const keepUp = (canvas: HTMLCanvasElement, paint: typeof paintField, shown: unknown[]): void => {
    const inputs = [viewer.store.getState(), devicePixelRatio, redraws.getState(), ...shown];
    if (!sameInputs(inputs, drawnFrom.get(canvas) ?? [])) paint(cleared(canvas), playtest);
    drawnFrom.set(canvas, inputs);
  };
  const draw = (now: number): void => {
    if (lastFrame !== undefined) playtest.advance(Math.min((now - lastFrame) / 1000, LONGEST_FRAME_SECONDS));
    lastFrame = playtest.isRunning ? now : undefined;
    const { game } = playtest.state;
    keepUp(field, paintField, [game, game.moves.length, playtest.comingWave]);
    keepUp(aim, paintAim, [playtest.state]);
    paintAction(cleared(action), playtest);
  };
  const frame = (now: number): void => {
    try {
      draw(now);
      request = playtest.isRunning ? requestAnimationFrame(frame) : undefined;
    } catch (error) {
      onError(error);
    }
  };
  const wake = (): void => {
    request ??= requestAnimationFrame(frame);
  };

  const stops = [playtest.store, viewer.store, redraws].map((store) => store.subscribe(wake));
  wake();
  return () => {
    for (const stop of stops) stop();
    if (request !== undefined) cancelAnimationFrame(request);
  };
}
