import type { Schedule, WaveSpan } from '../../editor/schedule.ts';

/** Pixels before time zero. */
export const GUTTER = 14;
export const ROW = 21;
const GAP = 5;
/** A wave that sends nothing still needs a header to click on. */
const SHORTEST_BLOCK = 4;
/** One that never starts needs room to say so. */
const SHORTEST_PARKED = 14;

/** A wave with its groups, placed in seconds across and pixels down. */
export interface Block {
  span: WaveSpan;
  start: number;
  end: number;
  top: number;
  height: number;
  never: boolean;
}

/** Stacks waves that overlap in time. Waves that never start queue up under the one that holds them back. */
export function layOut({ waves }: Schedule, limit: number): Block[] {
  const blocks: Block[] = [];
  let open: Block[] = [];
  for (const span of waves) {
    const never = !Number.isFinite(span.start);
    const before = blocks.at(-1);
    const start = Math.min(limit, !never ? span.start : before!.never ? before!.end : before!.start + SHORTEST_BLOCK);
    const lengths = span.groups.map((group) => Math.max(group.lastSpawn, group.end));
    const length = lengths.reduce(
      (a, b) => Math.max(a, never && b === Infinity ? SHORTEST_PARKED : b),
      never ? SHORTEST_PARKED : span.end > span.start ? 0 : SHORTEST_BLOCK,
    );
    const height = (span.groups.length + 1) * ROW + 1;
    open = open.filter((other) => other.end > start + 1e-6).toSorted((a, b) => a.top - b.top);
    let top = GAP;
    for (const other of open) if (other.top < top + height) top = Math.max(top, other.top + other.height + GAP);
    const block = { span, start, end: Math.min(limit, start + length), top, height, never };
    blocks.push(block);
    open.push(block);
  }
  return blocks;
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
