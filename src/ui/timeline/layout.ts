import type { Schedule, WaveSpan } from '../../editor/schedule.ts';
import { isParked, PARKED_SECONDS } from '../../editor/timeScale.ts';

/** Pixels before time zero. */
export const GUTTER = 14;
/** The part of a row that lies between two waves. */
const GAP = 0.25;
/** A wave that sends nothing still needs a header to click on. */
const SHORTEST_BLOCK = 4;

/** The part of the timeline in view. */
export interface TimeWindow {
  /** Pixels a second. */
  scale: number;
  /** Pixels scrolled past. */
  left: number;
  width: number;
}

/** A wave with its groups, placed in seconds across and rows down. */
export interface Block {
  span: WaveSpan;
  start: number;
  end: number;
  top: number;
  rows: number;
}

function lengthOf(span: WaveSpan): number {
  if (isParked(span)) return PARKED_SECONDS;
  return span.groups.reduce(
    (longest, group) => Math.max(longest, group.lastSpawn, group.end),
    span.end > span.start ? 0 : SHORTEST_BLOCK,
  );
}

/** Stacks waves that overlap in time. Parked waves queue up under the one that holds them back. */
export function layOut({ waves }: Schedule, limit: number): Block[] {
  const blocks: Block[] = [];
  let open: Block[] = [];
  for (const span of waves) {
    const before = blocks.at(-1);
    const queued = before && isParked(before.span) ? before.end : (before?.start ?? 0) + SHORTEST_BLOCK;
    const start = isParked(span) ? queued : span.start;
    const rows = span.groups.length + 1;
    open = open.filter((other) => other.end > start + 1e-6).toSorted((a, b) => a.top - b.top);
    let top = 0;
    for (const other of open) if (other.top < top + rows) top = Math.max(top, other.top + other.rows + GAP);
    const block = { span, start, end: Math.min(limit, start + lengthOf(span)), top, rows };
    blocks.push(block);
    open.push(block);
  }
  return blocks;
}

export function rowsOf(blocks: readonly Block[]): number {
  return blocks.reduce((most, { top, rows }) => Math.max(most, top + rows), 1);
}

/** Waves that start together are this many pixels apart for a drag, so that they are passed one at a time. */
const CLOSEST_PLACES = 24;

/** How many waves one has passed once it is dragged by so many seconds. Each reaches only to the start of the next. */
export function placesPassed(blocks: readonly Block[], from: number, seconds: number, pixelsASecond: number): number {
  const starts: number[] = [];
  for (const { start } of blocks)
    starts.push(Math.max(start, (starts.at(-1) ?? -Infinity) + CLOSEST_PLACES / pixelsASecond));
  const middles = blocks.map(({ span, start, end }, i) => {
    const length = Number.isFinite(span.end) ? end - start : SHORTEST_BLOCK;
    return (starts[i]! + Math.min(starts[i]! + length, starts[i + 1] ?? Infinity)) / 2;
  });
  const at = starts[from]! + seconds;
  return middles.filter((middle, i) => i !== from && (i < from ? middle <= at : middle < at)).length - from;
}

const RULER_STEPS = [0.1, 0.25, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600];

export function rulerStep(pixelsASecond: number): number {
  return RULER_STEPS.find((step) => step * pixelsASecond >= 64) ?? RULER_STEPS.at(-1)!;
}
