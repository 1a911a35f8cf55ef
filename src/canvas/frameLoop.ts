import type { Layer } from 'konva/lib/Layer';
import type { Editor } from '../editor/Editor.ts';
import { advance, isRunning } from '../editor/playback.ts';
import { previewOf } from '../editor/preview.ts';
import { sameInputs } from '../level/Cache.ts';
import { drawFrames } from './frames.ts';
import { MAP_LAYERS } from './layers.ts';
import { redraws } from './redraws.ts';

/** After a stall or a hidden tab, playback goes on from where it was rather than leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.25;
const LONG_DRAW_MS = 15;

/** Runs the clock and redraws the layers whose inputs changed. Asks for no frame while nothing does. */
export function startFrameLoop(
  editor: Editor,
  layers: readonly Layer[],
  onError: (error: unknown) => void,
): () => void {
  const drawnFrom: unknown[][] = [];
  let lastTick: number | undefined;
  let putOff = false;
  let seenLevel: unknown;

  const draw = (now: number): boolean => {
    const running = isRunning(editor);
    if (running && lastTick !== undefined) advance(editor, Math.min((now - lastTick) / 1000, LONGEST_FRAME_SECONDS));
    lastTick = running ? now : undefined;

    // After an edit to a heavy level the panels get a frame to themselves, which shortens the longest pause.
    const { level, gesture } = editor.state;
    const isNew = level !== seenLevel;
    seenLevel = level;
    if (isNew && !gesture && !editor.figures.isLight(level)) return true;

    const preview = previewOf(editor);
    const { lag, isStepping = false } = preview;
    if (lag !== editor.chrome.getState().lag) editor.chrome.setState({ lag });

    const { camera, viewport } = editor.state;
    const began = performance.now();
    // Never twice in a row, and never while the map moves under it.
    const mayPutOff = !putOff && drawnFrom.at(-1)?.[0] === camera;
    putOff = false;
    MAP_LAYERS.forEach((definition, i) => {
      const inputs = [camera, viewport, redraws.getState(), ...definition.inputs(editor, preview)];
      if (sameInputs(inputs, drawnFrom[i] ?? [])) return;
      putOff = mayPutOff && definition.mayWait?.(editor) === true && performance.now() - began > LONG_DRAW_MS;
      if (putOff) return;
      drawnFrom[i] = inputs;
      layers[i]!.drawScene();
    });
    return running || putOff || isStepping;
  };
  const stores = [editor.store, editor.clock, editor.figures.battle.store, editor.figures.heat.store];
  const onPlaytest = (wake: () => void): (() => void) =>
    editor.chrome.subscribe(
      (now, before) => (now.playtesting !== before.playtesting || now.dock !== before.dock) && wake(),
    );
  return drawFrames(draw, [...stores.map((store) => store.subscribe), onPlaytest], onError);
}
