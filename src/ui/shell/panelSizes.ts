import type { Size } from '../../editor/camera.ts';
import type { Chrome } from '../../editor/chrome.ts';
import type { PanelName } from '../../editor/panels.ts';
import { clamp } from '../../level/geometry.ts';

/** A panel's width or height, in pixels. `usual` holds until it is resized. */
export interface SizeRange {
  least: number;
  usual: number;
  most: number;
}

/** A curve needs some height to be dragged in, and a table or sheet to show a few rows. */
const LOWEST_DOCK: Record<Chrome['dock'], number> = { timeline: 129, table: 246, tune: 260, sheet: 290 };

/**
 * The usual sizes leave the map half of a 1366 × 650 window, and grow with a larger one. `asked` is the height of the
 * chart and steps that the timeline was asked to show.
 */
export function sizeRangeOf(name: PanelName, { width, height }: Size, dock: Chrome['dock'], asked = 0): SizeRange {
  const lowestDock = LOWEST_DOCK[dock] + (dock === 'timeline' ? asked : 0);
  const [least, usual, most] = {
    sidebar: [150, clamp(186 + (width - 1366) * 0.3, 186, 232), width * 0.3],
    inspector: [240, clamp(252 + (width - 1366) * 0.3, 252, 272), width * 0.35],
    timeline: [Math.min(lowestDock, height * 0.65), Math.min(129 + (height - 650) * 0.6, 320), height * 0.65],
  }[name].map(Math.round) as [number, number, number];
  return { least, usual, most: Math.max(least, most) };
}
