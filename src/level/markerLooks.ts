import { SLOT } from '../battle/internal.ts';
import { markersByKind } from './markers.ts';
import type { Level, Marker } from './schema.ts';

export interface MarkerLook {
  label: string;
  color: string;
  /** An SVG outline in a box from -10 to 10. */
  emblem: string;
}

const OFFERED: ReadonlyMap<string, MarkerLook> = new Map([
  [SLOT, { label: 'Slot', color: '#d9cfb8', emblem: 'M-2-8H2V-2H8V2H2V8H-2V2H-8V-2H-2Z' }],
  ['base', { label: 'Base', color: '#ffd45e', emblem: 'M-9-8H-5V-4H-2V-8H2V-4H5V-8H9V8H3V2H-3V8H-9Z' }],
  [
    'hero-start',
    { label: 'Hero start', color: '#7fd8ff', emblem: 'M0-10L3-3.5L10-3L4.5 2L6 9L0 5L-6 9L-4.5 2L-10-3L-3-3.5Z' },
  ],
  ['zone', { label: 'Zone', color: '#d7b3ff', emblem: 'M-8-8H8V8H-8ZM-4.5-4.5V4.5H4.5V-4.5Z' }],
]);
const OWN_COLORS = ['#ff9db4', '#8fe8c8', '#ffb27a', '#a9bcff', '#d3ec7a', '#f3a6f0'];
const OWN_EMBLEM = 'M0-8L8 0L0 8L-8 0Z';

/** A game's own kind has the same colour in every level. */
export function markerLook(kind: string): MarkerLook {
  let hash = 0;
  for (let i = 0; i < Math.min(kind.length, 40); i++) hash = (hash * 31 + kind.charCodeAt(i)) % 9973;
  return (
    OFFERED.get(kind) ?? { label: kind || 'No kind', color: OWN_COLORS[hash % OWN_COLORS.length]!, emblem: OWN_EMBLEM }
  );
}

export function markerName({ name, kind }: Marker): string {
  return name || markerLook(kind).label;
}

/** The kinds to choose from: ours, up to `most` that the level uses, and the chosen one. */
export function kindsOnOffer(level: Level, chosen: string | undefined, most: number): string[] {
  const own = [...markersByKind(level).keys()].filter((kind) => !OFFERED.has(kind)).slice(0, most);
  return [...new Set([...OFFERED.keys(), ...own, chosen ?? SLOT])];
}

/** Typing the label of an offered kind, such as `Slot`, means that kind. */
export function kindTyped(text: string): string {
  return [...OFFERED].find(([, { label }]) => label.toLowerCase() === text.toLowerCase())?.[0] ?? text;
}
