import { isAhead, type Climbed, type Climber, type Found } from './climb.ts';
import type { Field } from './field.ts';
import { TOP_RUNG } from './ladder.ts';
import type { Change } from './purchases.ts';
import type { RunTask } from './tasks.ts';

/**
 * Each climb sets out knowing the results of all but the last so many before it. That is so however many really run at
 * once, which makes the answer the same on any number of cores.
 */
const MOST_AT_ONCE = 8;
const MOST_TIPS = 3;

/** A part of a search, in which the best few climbers go on side by side. */
export interface Stage {
  readonly climbs: number;
  readonly width: number;
  readonly stride: number;
  readonly fresh: number;
}

export interface Base {
  readonly field: Field;
  readonly run: RunTask;
  readonly stop: AbortSignal | undefined;
  readonly onClimbed: (climbed: Climbed) => void;
}

interface Lane {
  leader: Climber;
  /** The changes that made the leader, and those that helped a climber who was then passed. */
  helped: readonly Change[];
  tips: Change[];
}

function inOrder(climbers: readonly Climber[]): Climber[] {
  return climbers.toSorted((a, b) => Number(isAhead(b, a)) - Number(isAhead(a, b)));
}

/** A search among the plans that build only some types. */
export class Expedition {
  /** The sturdiest plan of each climb that found one, and those that it started from. */
  readonly finds: Found[];
  private climbers: Climber[];
  private climbs = 0;
  private readonly base: Base;
  private readonly buildable: readonly number[];
  private readonly seeds: readonly number[];

  constructor(base: Base, starts: readonly Found[], buildable: readonly number[], seeds: readonly number[]) {
    this.base = base;
    this.buildable = buildable;
    this.seeds = seeds;
    this.finds = [...starts];
    this.climbers = starts.toSorted((a, b) => b.rung - a.rung);
  }

  /** Of equals, the first that was found. */
  get best(): Found {
    return this.finds.reduce((best, found) => (found.rung > best.rung ? found : best));
  }

  /** Takes in what other searches have found. Any that is better than all of its own leads the next stage. */
  join(finds: readonly Found[]): void {
    const { rung } = this.best;
    this.finds.push(...finds);
    if (this.best.rung > rung) this.climbers.unshift(this.best);
  }

  async go({ climbs, width, stride, fresh }: Stage): Promise<void> {
    const { field, run, stop, onClimbed } = this.base;
    const lanes = Array.from({ length: width }, (_, i): Lane => {
      return { leader: this.climbers[i % this.climbers.length]!, helped: [], tips: [] };
    });
    const underWay: { lane: Lane; from: Climber; climbed: Promise<Climbed> }[] = [];
    // A battle from an earlier stage was at another factor, and is no rival to those of this one.
    const earlier = new Set(this.climbers);
    for (let sent = 0; ;) {
      for (; sent < climbs && underWay.length < MOST_AT_ONCE && !stop?.aborted && this.best.rung < TOP_RUNG; sent++) {
        const lane = lanes[sent % width]!;
        const tips = lane.tips.splice(0, MOST_TIPS);
        const orders = { seeds: [...this.seeds, this.climbs++], buildable: this.buildable, stride, fresh, tips };
        underWay.push({ lane, from: lane.leader, climbed: run('climb', field, lane.leader, orders) });
        // It is awaited in its turn, which may never come if an earlier one fails.
        underWay.at(-1)!.climbed.catch(() => {});
      }
      const next = underWay.shift();
      if (!next) break;
      const { lane, from } = next;
      const climbed = await next.climbed;
      const { climber, helped } = climbed;
      if (climber.rung > from.rung) this.finds.push({ plan: climber.plan, rung: climber.rung });
      if (earlier.has(lane.leader) || isAhead(climber, lane.leader)) {
        if (lane.leader !== from) lane.tips.push(...lane.helped);
        Object.assign(lane, { leader: climber, helped });
      } else lane.tips.push(...helped);
      onClimbed(climbed);
    }
    this.climbers = inOrder(lanes.map(({ leader }) => leader));
  }
}
