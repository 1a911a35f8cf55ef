import type { Playtest } from '../../editor/playtest/Playtest.ts';
import type { Viewer } from '../../editor/playtest/Viewer.ts';
import { Cache, sameInputs } from '../../level/Cache.ts';
import { drawFrames } from '../frames.ts';
import { redraws } from '../redraws.ts';
import type { Scene } from '../paint/scene.ts';
import { readTheme } from '../theme.ts';
import { paintAction, paintAim } from './paintAction.ts';
import { paintField, tileViewInGame } from './paintField.ts';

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
  const draw = (now: number): boolean => {
    if (lastFrame !== undefined) playtest.advance(Math.min((now - lastFrame) / 1000, LONGEST_FRAME_SECONDS));
    lastFrame = playtest.isRunning ? now : undefined;
    const { game } = playtest.state;
    keepUp(field, paintField, [game, game.moves.length, playtest.comingWave, tileViewInGame(playtest)]);
    keepUp(aim, paintAim, [playtest.state]);
    paintAction(cleared(action), playtest);
    return playtest.isRunning;
  };
  return drawFrames(draw, [playtest.store.subscribe, viewer.store.subscribe], onError);
}
