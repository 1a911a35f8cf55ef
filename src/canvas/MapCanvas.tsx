import { Konva } from 'konva/lib/Global';
import { Layer } from 'konva/lib/Layer';
import { Shape } from 'konva/lib/Shape';
import { Stage } from 'konva/lib/Stage';
import { memo, useEffect, useLayoutEffect, useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Editor } from '../editor/Editor.ts';
import { feedbackOf } from '../editor/input.ts';
import { resizeViewport } from '../editor/view.ts';
import { Cache } from '../level/Cache.ts';
import { startFrameLoop } from './frameLoop.ts';
import { requestRedraw } from './redraws.ts';
import { attachPointer } from './input/pointerAdapter.ts';
import { MAP_LAYERS, type MapLayer } from './layers.ts';
import { reflectCamera, useRethrow, watchSize } from './mapElement.ts';
import { readTheme } from './theme.ts';
import { cssCursor } from './cursor.ts';
import { isZooming } from './zooming.ts';

// The frame loop decides when to draw.
Konva.autoDrawEnabled = false;

function paintLayer(layer: MapLayer, editor: Editor, surface: Layer, cache: Cache): void {
  const { level, camera, viewport } = editor.state;
  const ctx = surface.getNativeCanvasElement().getContext('2d')!;
  const pixelRatio = surface.getCanvas().getPixelRatio();
  const theme = cache.get(readTheme, [editor.chrome.getState().theme], readTheme);
  layer.paint({ ctx, level, camera, viewport, pixelRatio, theme, cache, zooming: isZooming(camera.zoom) }, editor);
}

function createStage(container: HTMLDivElement, editor: Editor): Stage {
  const stage = new Stage({ container, ...editor.state.viewport, listening: false });
  const cache = new Cache();
  for (const layer of MAP_LAYERS) {
    const surface = new Layer({ listening: false });
    stage.add(surface);
    surface.add(new Shape({ sceneFunc: () => paintLayer(layer, editor, surface, cache) }));
  }
  return stage;
}

/** Mirrors the cursor and the camera onto the element. */
function reflectView(element: HTMLElement, editor: Editor): void {
  const { camera, panKey } = editor.state;
  element.style.cursor = panKey === 'up' ? cssCursor(feedbackOf(editor)) : 'grab';
  reflectCamera(element, camera);
}

/** Calls back when the window moves to a screen of another pixel ratio, or the page is zoomed. */
function watchPixelRatio(changed: () => void, signal: AbortSignal): void {
  const next = (): void => {
    changed();
    watchPixelRatio(changed, signal);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', next, { once: true, signal });
}

export const MapCanvas = memo(function MapCanvas({ editor }: { editor: Editor }): ReactElement {
  const region = useRef<HTMLDivElement>(null);
  const container = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>(null);
  const viewport = useStore(editor.store, (state) => state.viewport);
  const theme = useStore(editor.chrome, (chrome) => chrome.theme);
  const rethrow = useRethrow();

  useLayoutEffect(() => {
    const element = region.current!;
    const stops = [
      editor.store.subscribe(() => reflectView(element, editor)),
      attachPointer(element, editor),
      watchSize(element, (size) => resizeViewport(editor, size)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [editor]);

  useLayoutEffect(() => {
    const created = (stage.current = createStage(container.current!, editor));
    const layers = created.getLayers();
    const watching = new AbortController();
    watchPixelRatio(() => {
      for (const layer of layers) layer.getCanvas().setPixelRatio(devicePixelRatio);
      requestRedraw();
    }, watching.signal);
    const stopLoop = startFrameLoop(editor, layers, rethrow);
    return () => {
      watching.abort();
      stopLoop();
      created.destroy();
    };
  }, [editor, rethrow]);

  useLayoutEffect(() => void stage.current!.size(viewport), [viewport]);
  // Resizing a canvas clears it.
  useEffect(requestRedraw, [viewport, theme]);

  return (
    <div ref={region} className="map" role="region" aria-label="Map" aria-describedby="map-hint" tabIndex={0}>
      <div ref={container} />
    </div>
  );
});
