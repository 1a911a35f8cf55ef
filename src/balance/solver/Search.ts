import { isAhead, type Climbed, type Climber, type Found } from './climb.ts';
import type { SearchSpace } from './searchSpace.ts';
import { TOP_RUNG } from './ladder.ts';
import type { Change } from './purchases.ts';
import type { RunTask } from './tasks.ts';

/**
 * Each climb sets out knowing the results of all but the last so many before it. That is so however many really run at
 * once, which makes the answer the same on any number of cores.
 */
const MOST_AT_ONCE = 8;
const MOST_HINTS = 3;

/** A part of a search, in which the best few climbers go on side by side. */
export interface Phase {
  /** How many climbs it makes in all, and over how many tracks they are shared. */
  readonly climbs: number;
  readonly width: number;
  /** As in `ClimbOptions`. */
  readonly stride: number;
  readonly fresh: number;
}

export interface SearchContext {
  readonly space: SearchSpace;
  readonly run: RunTask;
  readonly stop: AbortSignal | undefined;
  readonly onClimbed: (climbed: Climbed) => void;
}

/** One line of climbs, each of which starts from the best that the line has reached. */
interface Track {
  leader: Climber;
  /** The changes that made the leader, and those that helped a climber who was then passed. */
  helped: readonly Change[];
  hints: Change[];
}

function inOrder(climbers: readonly Climber[]): Climber[] {
  return climbers.toSorted((a, b) => Number(isAhead(b, a)) - Number(isAhead(a, b)));
}

/** Hill climbing from several plans at once, among the plans that build only some types. */
export class Search {
  /** The sturdiest plan of each climb that found one, and those that it started from. */
  readonly finds: Found[];
  private climbers: Climber[];
  private climbs = 0;
  private readonly context: SearchContext;
  private readonly buildable: readonly number[];
  private readonly seeds: readonly number[];

  constructor(
    context: SearchContext,
    starts: readonly Found[],
    buildable: readonly number[],
    seeds: readonly number[],
  ) {
    this.context = context;
    this.buildable = buildable;
    this.seeds = seeds;
    this.finds = [...starts];
    this.climbers = starts.toSorted((a, b) => b.rung - a.rung);
  }

  /** Of equals, the first that was found. */
  get best(): Found {
    return this.finds.reduce((best, found) => (found.rung > best.rung ? found : best));
  }

  /** Takes in what other searches have found. Any that is better than all of its own leads the next phase. */
  join(finds: readonly Found[]): void {
    const { rung } = this.best;
    this.finds.push(...finds);
    if (this.best.rung > rung) this.climbers.unshift(this.best);
  }

  async runPhase({ climbs, width, stride, fresh }: Phase): Promise<void> {
    const { space, run, stop, onClimbed } = this.context;
    const tracks = Array.from({ length: width }, (_, i): Track => {
      return { leader: this.climbers[i % this.climbers.length]!, helped: [], hints: [] };
    });
    const underWay: { track: Track; from: Climber; climbed: Promise<Climbed> }[] = [];
    // A battle from an earlier phase was at another factor, and is no rival to those of this one.
    const earlier = new Set(this.climbers);
    for (let sent = 0; ;) {
      for (; sent < climbs && underWay.length < MOST_AT_ONCE && !stop?.aborted && this.best.rung < TOP_RUNG; sent++) {
        const track = tracks[sent % width]!;
        const hints = track.hints.splice(0, MOST_HINTS);
        const options = { seeds: [...this.seeds, this.climbs++], buildable: this.buildable, stride, fresh, hints };
        underWay.push({ track, from: track.leader, climbed: run('climb', space, track.leader, options) });
        // It is awaited in its turn, which may never come if an earlier one fails.
        underWay.at(-1)!.climbed.catch(() => {});
      }
      const next = underWay.shift();
      if (!next) break;
      const { track, from } = next;
      const climbed = await next.climbed;
      const { climber, helped } = climbed;
      if (climber.rung > from.rung) this.finds.push({ plan: climber.plan, rung: climber.rung });
      if (earlier.has(track.leader) || isAhead(climber, track.leader)) {
        if (track.leader !== from) track.hints.push(...track.helped);
        Object.assign(track, { leader: climber, helped });
      } else track.hints.push(...helped);
      onClimbed(climbed);
    }
    this.climbers = inOrder(tracks.map(({ leader }) => leader));
  }
}
