import { toScreen, visibleBox } from '../../editor/camera.ts';
import { clamp, type Point } from '../../level/geometry.ts';
import { itemsOf } from '../../level/items.ts';
import { areaOf } from '../../level/kinds/marker.ts';
import { markerLook } from '../../level/markerLooks.ts';
import { extentOf, footprintOf, hasArea, isSlot } from '../../level/markers.ts';
import type { Marker } from '../../level/schema.ts';
import { faded, shade } from '../color.ts';
import { clearSpot } from './clearSpot.ts';
import { circle, fill, stroke, type Scene } from './scene.ts';

/** With more markers than this in view, on cells of ordinary or of tiny size, they are plain blocks. */
const MOST_DETAILED = { ordinary: 1500, tiny: 120 };
const TINY_CELL_PIXELS = 8;
/** Its point is at the origin, and the middle of its head 17 above. */
const PIN = 'M0 0C-3-5-10-9.5-10-17A10 10 0 0 1 10-17C10-9.5 3-5 0 0Z';

type Rectangle = [x: number, y: number, width: number, height: number];

export function visibleMarkers<Shown extends Marker>({ camera, viewport }: Scene, markers: readonly Shown[]): Shown[] {
  const view = visibleBox(camera, viewport, 60);
  return markers.filter((marker) => {
    const { left, top, right, bottom } = footprintOf(marker);
    return right >= view.left && left <= view.right && bottom >= view.top && top <= view.bottom;
  });
}

/** A marker's footprint on the screen, `inset` pixels in from each side. */
export function onScreen({ camera }: Scene, marker: Marker, inset = 0): Rectangle {
  const { x, y } = toScreen(camera, marker);
  const { width, height } = extentOf(footprintOf(marker));
  const [across, down] = [Math.max(2, width * camera.zoom - 2 * inset), Math.max(2, height * camera.zoom - 2 * inset)];
  return [x - across / 2, y - down / 2, across, down];
}

export function rounded(rectangle: Rectangle, radius: number): Path2D {
  const shape = new Path2D();
  shape.roundRect(...rectangle, radius);
  return shape;
}

/** The flat top of a slot's pad, or with a larger `inset`, in cells, the hollow in it. */
export function padShape(scene: Scene, slot: Marker, inset = 0.05): Path2D {
  const { zoom } = scene.camera;
  return rounded(onScreen(scene, slot, inset * zoom), (0.27 - inset) * zoom);
}

function paintEmblem({ ctx }: Scene, kind: string, at: Point, size: number, color: string): void {
  ctx.save();
  ctx.translate(at.x, at.y);
  ctx.scale(size / 20, size / 20);
  fill(ctx, new Path2D(markerLook(kind).emblem), color);
  ctx.restore();
}

/** A paved plinth. A tower covers its hollow and leaves its rim in view. */
function paintPad(scene: Scene, slot: Marker): void {
  const { ctx, camera, theme } = scene;
  const { color } = markerLook(slot.kind);
  const top = padShape(scene, slot);
  ctx.save();
  ctx.translate(0, camera.zoom * 0.05);
  fill(ctx, top, shade(color, -0.55));
  ctx.restore();
  fill(ctx, top, color);
  stroke(ctx, top, faded(theme.ink, 0.55), Math.min(1.25, camera.zoom / 24));
  fill(ctx, padShape(scene, slot, 0.16), shade(color, -0.27));
  paintEmblem(scene, slot.kind, toScreen(camera, slot), camera.zoom * 0.42, shade(color, 0.6));
}

export function pinScale({ camera }: Scene): number {
  return clamp(camera.zoom / 30, 0.5, 1);
}

export function pinShape(scene: Scene, marker: Marker): Path2D {
  const { x, y } = toScreen(scene.camera, marker);
  const shape = new Path2D();
  shape.addPath(new Path2D(PIN), new DOMMatrix().translate(x, y).scale(pinScale(scene)));
  return shape;
}

function paintPin(scene: Scene, marker: Marker): void {
  const { ctx, camera, theme } = scene;
  const { x, y } = toScreen(camera, marker);
  const scale = pinScale(scene);
  const pin = pinShape(scene, marker);
  fill(ctx, circle(x, y, 4 * scale), faded(theme.ink, 0.35));
  stroke(ctx, pin, theme.ink, 3);
  fill(ctx, pin, markerLook(marker.kind).color);
  paintEmblem(scene, marker.kind, { x, y: y - 17 * scale }, 13 * scale, theme.ink);
}

function paintRectangle(scene: Scene, marker: Marker): void {
  const { ctx, theme } = scene;
  const { color } = markerLook(marker.kind);
  const rectangle = onScreen(scene, marker);
  const shape = rounded(rectangle, 4);
  fill(ctx, shape, faded(color, 0.2));
  stroke(ctx, shape, faded(theme.ink, 0.5), 3.5);
  stroke(ctx, shape, color, 1.75);
  const [left, top, width, height] = rectangle;
  const size = Math.min(28, Math.min(width, height) * 0.5);
  // It gives up the middle to what stands there, for a corner.
  const inset = size * 0.6;
  const corners = [top + inset, top + height - inset].flatMap((y) =>
    [left + inset, left + width - inset].map((x) => ({ x, y })),
  );
  const at = clearSpot(scene, [toScreen(scene.camera, marker), ...corners], { width: size, height: size });
  if (at) paintEmblem(scene, marker.kind, at, size, faded(color, 0.9));
}

export function paintMarker(scene: Scene, marker: Marker): void {
  if (isSlot(marker)) paintPad(scene, marker);
  else if (hasArea(marker)) paintRectangle(scene, marker);
  else paintPin(scene, marker);
}

export function areBlocks({ camera }: Scene, shown: readonly Marker[]): boolean {
  return shown.length > MOST_DETAILED[camera.zoom < TINY_CELL_PIXELS ? 'tiny' : 'ordinary'];
}

function paintAll(scene: Scene, shown: readonly Marker[]): void {
  const { ctx } = scene;
  const plainly = areBlocks(scene, shown);
  for (const marker of shown) {
    if (!plainly) paintMarker(scene, marker);
    else {
      ctx.fillStyle = faded(markerLook(marker.kind).color, areaOf(marker) > 1 && !isSlot(marker) ? 0.3 : 1);
      ctx.fillRect(...onScreen(scene, marker, scene.camera.zoom * 0.1));
    }
  }
}

/** Slots belong to the ground: the heat map and the towers lie on them. */
export function paintSlots(scene: Scene): void {
  paintAll(scene, visibleMarkers(scene, itemsOf(scene.level, 'marker').filter(isSlot)));
}

/** The game's own markers that are in view, the largest first. */
export function visibleOwnMarkers(scene: Scene): Marker[] {
  const own = itemsOf(scene.level, 'marker').filter((marker) => !isSlot(marker));
  return visibleMarkers(scene, own).toSorted((a, b) => areaOf(b) - areaOf(a) || a.y - b.y);
}

export function paintMarkers(scene: Scene): void {
  paintAll(scene, visibleOwnMarkers(scene));
}
