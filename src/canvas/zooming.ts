import { requestRedraw } from './redraws.ts';

const REST_MS = 150;

let lastZoom: number | undefined;
let changes = 0;
let resting: ReturnType<typeof setTimeout> | undefined;

/** Whether the zoom is changing frame after frame. One step is not that. When it rests, every layer is drawn again. */
export function isZooming(zoom: number): boolean {
  if (lastZoom !== undefined && zoom !== lastZoom) {
    changes++;
    clearTimeout(resting);
    resting = setTimeout(() => {
      if (changes > 1) requestRedraw();
      changes = 0;
    }, REST_MS);
  }
  lastZoom = zoom;
  return changes > 1;
}
