import { clearChoice, press } from '../../editor/playtest/building.ts';
import { toGrid } from '../../editor/camera.ts';
import { placeNear } from '../../editor/playtest/places.ts';
import type { Playtest } from '../../editor/playtest/Playtest.ts';
import type { Viewer } from '../../editor/playtest/Viewer.ts';
import { distance, samePlace, type Point } from '../../level/geometry.ts';
import { pinched, screenPointOf } from '../input/pinch.ts';
import { createWheelReader } from '../input/wheel.ts';

/** In pixels: how far from a slot a press still means it, and how far a press may slip before it is a drag. */
const REACH = { finger: 30, mouse: 14 };
const SLIP = 10;

/** A click or a tap presses a place, a drag pans, and the wheel or a pinch zooms. */
export function attachGamePointer(element: HTMLElement, playtest: Playtest, viewer: Viewer, signal: AbortSignal): void {
  const readWheel = createWheelReader();
  const pressed = new Map<number, Point>();
  /** Where the press began, for as long as it may be a click. */
  let origin: Point | undefined;

  const placeOf = (event: PointerEvent): Point => {
    const { camera } = viewer;
    const reach = REACH[event.pointerType === 'touch' ? 'finger' : 'mouse'] / camera.zoom;
    return placeNear(playtest.level, playtest.state.game, toGrid(camera, screenPointOf(element, event)), reach);
  };

  const down = (event: PointerEvent): void => {
    if (event.button === 2) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, screenPointOf(element, event));
    origin = pressed.size === 1 && event.button === 0 ? screenPointOf(element, event) : undefined;
  };

  const move = (event: PointerEvent): void => {
    const at = screenPointOf(element, event);
    if (!pressed.has(event.pointerId)) {
      const [before, hoveredPlace] = [playtest.state.hoveredPlace, placeOf(event)];
      if (!before || !samePlace(before, hoveredPlace)) playtest.set({ hoveredPlace });
      return;
    }
    if (origin && distance(origin, at) < SLIP) return;
    // A map that is whole in view has nowhere to go, so a hasty click that slips still counts.
    if (!viewer.store.getState().fitted) origin = undefined;
    const before = [...pressed.values()];
    pressed.set(event.pointerId, at);
    viewer.move(pinched(viewer.camera, before, [...pressed.values()]));
  };

  const release = (event: PointerEvent): void => {
    if (!pressed.delete(event.pointerId) || !origin || event.type !== 'pointerup' || playtest.state.rewinding) return;
    press(playtest, placeOf(event), event.pointerType === 'touch' ? 'touch' : 'mouse');
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    viewer.move(readWheel(viewer.camera, event, screenPointOf(element, event)));
  };

  const contextMenu = (event: MouseEvent): void => {
    event.preventDefault();
    if (pressed.size === 0) clearChoice(playtest);
  };

  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('pointermove', move, { signal });
  for (const type of ['pointerup', 'pointercancel'] as const) element.addEventListener(type, release, { signal });
  element.addEventListener('pointerleave', () => playtest.set({ hoveredPlace: undefined }), { signal });
  element.addEventListener('wheel', wheel, { signal, passive: false });
  element.addEventListener('contextmenu', contextMenu, { signal });
}
