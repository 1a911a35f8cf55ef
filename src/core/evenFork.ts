import { EPSILON } from './numbers.ts';

/** Outweighs whatever the group and an enemy's own laps can be owed. */
const STREAM_FIRST = 20_000;

/** How many went each way at a fork. */
export class Tally {
  total = 0;
  readonly #taken: number[] = [];

  /** How far `way` is behind its share, once `coming` more have passed. */
  owed(way: number, share: number, coming: number): number {
    return (this.total + coming) * share - (this.#taken[way] ?? 0);
  }

  add(way: number): void {
    this.total++;
    this.#taken[way] = (this.#taken[way] ?? 0) + 1;
  }

  isEven(shares: readonly number[]): boolean {
    return shares.every((share, way) => Math.abs(this.owed(way, share, 0)) < EPSILON);
  }
}

/** The enemies of a group that have made the same choices so far, counted at their next fork. */
export class Stream extends Tally {
  readonly next: Stream[] = [];
  /** It holds one enemy in so many. NaN after a fork that is random, or whose ways are not equal. */
  readonly oneIn: number;

  constructor(oneIn: number) {
    super();
    this.oneIn = oneIn;
  }
}

/** Shares one group out at one `even` fork. */
export class EvenFork {
  readonly isEqual: boolean;
  readonly #shares: readonly number[];
  /** The whole group's choices, for each lap. */
  readonly #laps: Tally[] = [];
  /** The equal streams that come by in a fixed order, for as long as `#rotate` may be needed. */
  #order: Stream[] | undefined;

  constructor(shares: readonly number[]) {
    this.#shares = shares;
    this.isEqual = shares.every((share) => share === shares[0]);
    this.#order = this.isEqual ? [] : undefined;
  }

  /** `own` holds the enemy's choices here on its earlier laps. */
  choose(stream: Stream | undefined, own: Tally): number {
    const lap = (this.#laps[own.total] ??= new Tally());
    const rotated = own.total === 0 ? this.#rotate(stream, lap.total) : undefined;
    const way = rotated ?? mostOwed(this.#shares, lap, stream, own);
    lap.add(way);
    return way;
  }

  /**
   * `mostOwed` does not look ahead, so after equal forks of some widths, such as three and three, it leaves a stream
   * only a way that it has had. There the ways go in turn instead, and skip one each time the pattern would repeat.
   */
  #rotate(stream: Stream | undefined, arrival: number): number | undefined {
    const order = this.#order;
    if (!order) return undefined;
    if (stream?.total === 0 && arrival === order.length) order.push(stream);
    const inOrder = stream && stream === order[arrival % order.length] && stream.oneIn === order[0]!.oneIn;
    if (!inOrder || (arrival === order.length && mixes(order.length, this.#shares))) return (this.#order = undefined);
    const ways = this.#shares.length;
    let repeat = order.length;
    while (repeat % ways > 0) repeat += order.length;
    return (arrival + Math.floor(arrival / repeat)) % ways;
  }
}

/**
 * No way may get ahead of its share of the group on this lap, which makes every fork exact. Next, none should get
 * ahead of its share of the stream, which spreads enemies over the routes through forks in a row. Last, the way owed
 * most wins, counting this enemy's earlier laps, which takes it off a loop in the end.
 */
function mostOwed(shares: readonly number[], lap: Tally, stream: Tally | undefined, own: Tally): number {
  let best = 0;
  let most = -Infinity;
  for (let way = 0; way < shares.length; way++) {
    const share = shares[way]!;
    const owedByGroup = lap.owed(way, share, 1);
    if (owedByGroup < EPSILON) continue;
    const streamHadEnough = stream && stream.owed(way, share, 1) < EPSILON;
    const owed = owedByGroup + own.owed(way, share, 0) - (streamHadEnough ? STREAM_FIRST : 0);
    if (owed > most + EPSILON) {
      best = way;
      most = owed;
    }
  }
  return best;
}

/** Whether `mostOwed` sends one of each of so many streams down each way, in a full round. */
function mixes(count: number, shares: readonly number[]): boolean {
  const [lap, own] = [new Tally(), new Tally()];
  const streams = Array.from({ length: count }, () => new Tally());
  // One stream always mixes, however wide the fork.
  for (let arrival = 0; count > 1 && arrival < count * shares.length; arrival++) {
    const stream = streams[arrival % count]!;
    const way = mostOwed(shares, lap, stream, own);
    if (stream.owed(way, shares[way]!, 1) < EPSILON) return false;
    lap.add(way);
    stream.add(way);
  }
  return true;
}
