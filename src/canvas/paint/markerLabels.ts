import { markerLook, markerName } from '../../level/markerLooks.ts';
import { hasArea } from '../../level/markers.ts';
import type { Marker } from '../../level/schema.ts';
import { clearSpot } from './clearSpot.ts';
import { labelSize, type Label } from './label.ts';
import { onScreen, pinScale, visibleOwnMarkers } from './markers.ts';
import type { Scene } from './scene.ts';

const MOST_LABELLED = 120;
const SMALLEST_CELL_WITH_LABEL = 17;
const LONGEST_LABEL = 24;

function labelOf(scene: Scene, marker: Marker): Label {
  const name = markerName(marker);
  const text = name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name;
  const [left, top, width, height] = onScreen(scene, marker);
  // Clear of a rectangle's rim, where its frame and grips go: inside one that has the room, and else under it.
  const within = marker.height > 2 && height >= 80 ? [top + height - 15, top + 15] : [];
  const rows = [...within, top + height + 15, top - (hasArea(marker) ? 15 : 15 + 27 * pinScale(scene))];
  const size = labelSize(scene, text);
  const slack = Math.max(0, (width - size.width) / 2 - 6);
  const spots = rows.flatMap((y) => [0, slack, -slack].map((aside) => ({ x: left + width / 2 + aside, y })));
  const { x, y: wanted } = clearSpot(scene, spots, size) ?? spots[0]!;
  // At the foot of the view or of a picture, it slides up rather than being cut.
  const y = top < scene.viewport.height ? Math.min(wanted, scene.viewport.height - 11) : wanted;
  return { text, at: { x, y }, color: scene.theme.ink, back: markerLook(marker.kind).color };
}

/** The names of the game's own markers. */
export function markerLabels(scene: Scene): Label[] {
  const shown = scene.camera.zoom < SMALLEST_CELL_WITH_LABEL ? [] : visibleOwnMarkers(scene);
  return shown.length > MOST_LABELLED ? [] : shown.map((marker) => labelOf(scene, marker));
}
