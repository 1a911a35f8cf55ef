import type { Point } from '../geometry.ts';

/** The road sampled every half cell, so that a road of any width has a middle. A spot is an index into it. */
export class Lattice {
  readonly stride: number;
  /** 1 where every cell that the spot touches is road. An empty border spares bounds checks. */
  readonly road: Uint8Array;
  /** Right, down, left, up. */
  readonly sides: number[];
  /** The eight neighbours, clockwise from the right. */
  readonly around: number[];
  readonly width: number;
  readonly height: number;

  constructor(width: number, height: number, isRoad: (x: number, y: number) => boolean) {
    const stride = 2 * width + 3;
    const road = new Uint8Array(stride * (2 * height + 3));
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.road = road;
    this.sides = [1, stride, -1, -stride];
    this.around = [1, stride + 1, stride, stride - 1, -1, -stride - 1, -stride, 1 - stride];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (!isRoad(x, y)) continue;
        const spot = this.spotAt({ x, y });
        road[spot] = 1;
        road[spot - 1] = road[spot - 2]!;
        road[spot - stride] = road[spot - 2 * stride]!;
        road[spot - stride - 1] = road[spot - 1]! & road[spot - 2 * stride - 1]!;
      }
    }
  }

  spotAt({ x, y }: Point): number {
    return (Math.round(2 * y) + 2) * this.stride + Math.round(2 * x) + 2;
  }

  pointAt(spot: number): Point {
    return { x: (spot % this.stride) / 2 - 1, y: Math.floor(spot / this.stride) / 2 - 1 };
  }

  has(point: Point): boolean {
    const { x, y } = point;
    return x >= 0 && y >= 0 && x <= this.width - 1 && y <= this.height - 1 && this.road[this.spotAt(point)] === 1;
  }

  /** Whether a straight line keeps clear of the road's sides. */
  holdsLine(a: Point, b: Point): boolean {
    const steps = 4 * (Math.abs(b.x - a.x) + Math.abs(b.y - a.y));
    for (let i = 1; i < steps; i++) {
      if (!this.has({ x: a.x + ((b.x - a.x) * i) / steps, y: a.y + ((b.y - a.y) * i) / steps })) return false;
    }
    return true;
  }

  /** For each spot, how wide in cells the largest square of road centred on it is. */
  depths(): Uint16Array {
    const { road, stride } = this;
    const depth = new Uint16Array(road.length);
    const least = (spot: number, row: number, column: number): number =>
      1 + Math.min(depth[spot + column]!, depth[spot + row - 1]!, depth[spot + row]!, depth[spot + row + 1]!);
    for (let spot = 0; spot < road.length; spot++) if (road[spot]) depth[spot] = least(spot, -stride, -1);
    for (let spot = road.length - 1; spot >= 0; spot--) {
      if (road[spot]) depth[spot] = Math.min(depth[spot]!, least(spot, stride, 1));
    }
    return depth;
  }

  /** Cells joined by a corner alone. A road that only brushes against itself is not joined there. */
  diagonalJoins(): Map<number, number[]> {
    const { road, stride } = this;
    const piece = this.pieces();
    const isTip = (spot: number): boolean => this.sides.filter((side) => road[spot + side]).length < 2;
    const joins = new Map<number, number[]>();
    for (let y = 0; y < this.height - 1; y++) {
      for (let x = 0; x < this.width; x++) {
        const spot = this.spotAt({ x, y });
        if (!road[spot] || road[spot + stride]) continue;
        for (const across of [2, -2]) {
          const other = spot + 2 * stride + across;
          if (!road[other] || road[spot + across]) continue;
          if (piece[spot] === piece[other] && !(isTip(spot) && isTip(other))) continue;
          joins.set(spot, [...(joins.get(spot) ?? []), other]);
          joins.set(other, [...(joins.get(other) ?? []), spot]);
        }
      }
    }
    return joins;
  }

  private pieces(): Int32Array {
    const piece = new Int32Array(this.road.length);
    for (let first = 0; first < piece.length; first++) {
      if (!this.road[first] || piece[first]) continue;
      piece[first] = first;
      const open = [first];
      for (const spot of open) {
        for (const side of this.sides) {
          if (!this.road[spot + side] || piece[spot + side]) continue;
          piece[spot + side] = first;
          open.push(spot + side);
        }
      }
    }
    return piece;
  }
}
