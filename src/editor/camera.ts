import { boundsOf, clamp, type Box, type Point } from '../level/geometry.ts';
import { itemsOf } from '../level/items.ts';
import type { Level } from '../level/schema.ts';

/** `x` and `y` are where the middle of cell (0, 0) is on screen; `zoom` is a cell's size there. All in CSS pixels. */
export interface Camera extends Point {
  zoom: number;
}

export interface Size {
  width: number;
  height: number;
}

const MIN_ZOOM = 0.25;
const MAX_ZOOM = 640;
const MAX_FIT_ZOOM = 96;
/** Keeps a fitted map clear of the toolbar, the palette and the hint line. */
const MARGIN = { left: 60, right: 20, top: 42, bottom: 35 };

export function toScreen(camera: Camera, point: Point): Point {
  return { x: camera.x + point.x * camera.zoom, y: camera.y + point.y * camera.zoom };
}

export function toGrid(camera: Camera, screen: Point): Point {
  return { x: (screen.x - camera.x) / camera.zoom, y: (screen.y - camera.y) / camera.zoom };
}

/** What the viewport shows, in cells, widened by `margin` pixels. */
export function visibleBox(camera: Camera, { width, height }: Size, margin = 0): Box {
  return boundsOf([
    toGrid(camera, { x: -margin, y: -margin }),
    toGrid(camera, { x: width + margin, y: height + margin }),
  ]);
}

export function zoomedAt(camera: Camera, screen: Point, factor: number): Camera {
  const zoom = clamp(camera.zoom * factor, MIN_ZOOM, MAX_ZOOM);
  const anchor = toGrid(camera, screen);
  return { zoom, x: screen.x - anchor.x * zoom, y: screen.y - anchor.y * zoom };
}

export function panned(camera: Camera, by: Point): Camera {
  return { ...camera, x: camera.x + by.x, y: camera.y + by.y };
}

/** The least pan that brings a point well into view. */
export function showing(camera: Camera, viewport: Size, point: Point, margin: Box = MARGIN): Camera {
  const { x, y } = toScreen(camera, point);
  const by = {
    x: clamp(x, margin.left, viewport.width - margin.right) - x,
    y: clamp(y, margin.top, viewport.height - margin.bottom) - y,
  };
  return by.x === 0 && by.y === 0 ? camera : panned(camera, by);
}

/** Shows the whole map and any waypoints off it. */
export function fitting(level: Level, viewport: Size, margin: Box = MARGIN): Camera {
  const corners = [
    { x: 0, y: 0 },
    { x: level.grid.width - 1, y: level.grid.height - 1 },
  ];
  const box = boundsOf([...corners, ...itemsOf(level, 'waypoint')]);
  const width = viewport.width - margin.left - margin.right;
  const height = viewport.height - margin.top - margin.bottom;
  const exact = Math.min(width / (box.right - box.left + 1), height / (box.bottom - box.top + 1));
  // Whole pixels a cell keep the grid crisp.
  const zoom = clamp(exact > 8 ? Math.floor(exact) : exact, MIN_ZOOM, MAX_FIT_ZOOM);
  return {
    zoom,
    x: Math.round(margin.left + (width - (box.left + box.right + 1) * zoom) / 2) + zoom / 2,
    y: Math.round(margin.top + (height - (box.top + box.bottom + 1) * zoom) / 2) + zoom / 2,
  };
}
