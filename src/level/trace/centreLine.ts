import type { Lattice } from './lattice.ts';

/** The road thinned to a line of spots, with the same forks and rings. Marked spots stay on it. */
export class CentreLine {
  readonly lattice: Lattice;
  readonly kept: Uint8Array;
  readonly depth: Uint16Array;
  readonly marked: ReadonlySet<number>;
  private readonly diagonals: Map<number, number[]>;

  constructor(lattice: Lattice, marked: ReadonlySet<number>) {
    this.lattice = lattice;
    this.marked = marked;
    this.kept = lattice.road.slice();
    this.depth = lattice.depths();
    this.diagonals = lattice.diagonalJoins();
    this.thin();
    for (const spot of this.wideSpurs()) this.kept[spot] = 0;
    for (const end of this.looseEnds()) this.extend(end);
  }

  neighbours(spot: number): number[] {
    const found: number[] = [];
    const { kept } = this;
    const above = spot - this.lattice.stride;
    for (const side of this.lattice.sides) {
      // Four spots in a square would be a false ring, so its bottom side is left open.
      const closesSquare = Math.abs(side) === 1 && kept[above] && kept[above + side];
      if (kept[spot + side] && !closesSquare) found.push(spot + side);
    }
    for (const other of this.diagonals.get(spot) ?? []) if (kept[other]) found.push(other);
    return found;
  }

  /** The spots from `from` through `next` up to an end, a junction, a mark, or `from` again. */
  follow(from: number, next: number): number[] {
    const run = [from, next];
    for (let at = next; at !== from && !this.marked.has(at); run.push(at)) {
      const ways = this.neighbours(at);
      if (ways.length !== 2) break;
      at = ways[0] === run.at(-2) ? ways[1]! : ways[0]!;
    }
    return run;
  }

  /** Peels from the sides inwards, sparing the ridge: the spots with no deeper neighbour. */
  private thin(): void {
    const { kept, depth } = this;
    const { around } = this.lattice;
    const loose = kept.map((on, spot) => (on && around.some((step) => depth[spot + step]! > depth[spot]!) ? 1 : 0));
    for (const spot of [...this.marked, ...this.diagonals.keys()]) loose[spot] = 0;
    const layers: number[][] = [];
    loose.forEach((on, spot) => {
      if (on) (layers[depth[spot]!] ??= []).push(spot);
    });
    layers.forEach((layer, level) => {
      for (const spot of layer) {
        if (!kept[spot] || !this.isSpare(spot)) continue;
        kept[spot] = 0;
        for (const step of around) {
          const other = spot + step;
          if (kept[other] && loose[other] && depth[other]! <= level) layer.push(other);
        }
      }
    });
  }

  /** Whether taking a spot away neither cuts the line nor opens a hole (its Yokoi number is 1). */
  private isSpare(spot: number): boolean {
    const on = (turn: number): number => this.kept[spot + this.lattice.around[turn % 8]!]!;
    let arms = 0;
    for (let turn = 0; turn < 8; turn += 2) arms += on(turn) * (1 - on(turn + 1) * on(turn + 2));
    return arms === 1;
  }

  private looseEnds(): number[] {
    const ends: number[] = [];
    this.kept.forEach((on, spot) => {
      if (on && !this.marked.has(spot) && this.neighbours(spot).length < 2) ends.push(spot);
    });
    return ends;
  }

  /** Stubs that are only a bump in a wide road's side or the corner of a plaza. */
  private wideSpurs(): number[] {
    return this.looseEnds().flatMap((end) => {
      const [next] = this.neighbours(end);
      if (next === undefined) return [];
      const run = this.follow(end, next);
      const root = run.pop()!;
      const width = this.depth[root]!;
      const sticksOut = run.length + this.depth[end]! - width;
      if (width < 2 || sticksOut > width || this.neighbours(root).length < 3) return [];
      const leavesMap = sticksOut > 0 && this.leadsOffMap(end, end - next);
      return leavesMap ? [] : run;
    });
  }

  private leadsOffMap(end: number, step: number): boolean {
    const { lattice } = this;
    if (!lattice.sides.includes(step)) return false;
    const { x, y } = lattice.pointAt(end + step * this.depth[end]!);
    return x < 0 || y < 0 || x > lattice.width - 1 || y > lattice.height - 1;
  }

  /** Thinning shortens a wide road by half its width; this gives the length back. */
  private extend(end: number): void {
    const { road, sides } = this.lattice;
    const [next] = this.neighbours(end);
    for (const step of next === undefined ? [1, -1] : [end - next]) {
      if (!sides.includes(step)) continue;
      for (let at = end + step; road[at] && !this.kept[at] && this.neighbours(at).length === 1; at += step) {
        this.kept[at] = 1;
      }
    }
  }
}
