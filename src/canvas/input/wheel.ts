import { panned, zoomedAt, type Camera } from '../../editor/camera.ts';
import { clamp, type Point } from '../../level/geometry.ts';

const PIXELS_A_LINE = 33;
/** Wheel events closer together than this come from one movement of the hand. */
const SAME_MOVEMENT_MS = 200;

/** A mouse wheel turns in coarse, purely vertical notches; two fingers start with small steps. */
function looksLikeNotch(event: WheelEvent): boolean {
  if (event.deltaMode !== event.DOM_DELTA_PIXEL) return true;
  const legacyDelta = 'wheelDeltaY' in event ? Number(event.wheelDeltaY) : 0;
  // macOS reports a slow notch as a small fraction.
  const slowNotch = !Number.isInteger(event.deltaY) && legacyDelta !== 0 && legacyDelta % 120 === 0;
  return event.deltaX === 0 && (Math.abs(event.deltaY) >= 40 || slowNotch);
}

/** A mouse wheel or a pinch zooms at the pointer; two fingers on a trackpad pan. */
export function createWheelReader(): (camera: Camera, event: WheelEvent, at: Point) => Camera {
  let lastTime = -Infinity;
  let isMouse = false;
  return (camera, event, at) => {
    if (event.timeStamp - lastTime > SAME_MOVEMENT_MS || event.deltaX !== 0) isMouse = looksLikeNotch(event);
    lastTime = event.timeStamp;
    const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    if (event.shiftKey) return panned(camera, { x: -(dx || dy), y: 0 });
    if (!isMouse && !event.ctrlKey && !event.metaKey) return panned(camera, { x: -dx, y: -dy });
    return zoomedAt(camera, at, Math.exp(-clamp(dy, -20, 20) * 0.01));
  };
}
