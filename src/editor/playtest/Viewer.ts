import { createStore } from 'zustand/vanilla';
import { clamp, type Box, type Point } from '../../level/geometry.ts';
import type { Level } from '../../level/schema.ts';
import { fitting, showing, zoomedAt, type Camera, type Size } from '../camera.ts';

function margin(pixels: number): Box {
  return { left: pixels, top: pixels, right: pixels, bottom: pixels };
}

/** A game's camera. It starts on the whole map, and can neither zoom out further nor lose the map. */
export class Viewer {
  readonly store = createStore(() => ({
    camera: { x: 0, y: 0, zoom: 1 },
    viewport: { width: 1, height: 1 },
    fitted: true,
  }));
  private whole: Camera = this.camera;

  constructor(private readonly level: Level) {}

  get camera(): Camera {
    return this.store.getState().camera;
  }

  resize(viewport: Size): void {
    this.whole = fitting(this.level, viewport, margin(viewport.width < 700 ? 3 : 18));
    this.store.setState({ viewport });
    this.move(this.store.getState().fitted ? this.whole : this.camera);
  }

  fit(): void {
    this.move(this.whole);
  }

  move({ x, y, zoom }: Camera): void {
    const { whole } = this;
    if (zoom <= whole.zoom) return this.store.setState({ camera: whole, fitted: true });
    // What it shows stays within what the fitted camera shows.
    const { width, height } = this.store.getState().viewport;
    const scale = zoom / whole.zoom;
    const within = (at: number, fitted: number, side: number): number =>
      clamp(at, fitted * scale - side * (scale - 1), fitted * scale);
    this.store.setState({
      camera: { zoom, x: within(x, whole.x, width), y: within(y, whole.y, height) },
      fitted: false,
    });
  }

  zoomBy(factor: number, on?: Point): void {
    const { width, height } = this.store.getState().viewport;
    this.move(zoomedAt(this.camera, { x: width / 2, y: height / 2 }, factor));
    if (on) this.show(on);
  }

  show(place: Point): void {
    this.move(showing(this.camera, this.store.getState().viewport, place, margin(60)));
  }
}
