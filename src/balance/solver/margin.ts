import { edgeRung, FACTORS, NO_RUNG, TOP_RUNG } from './ladder.ts';

/** A battle can be won by a lucky tick, so success at a factor counts only with success at these parts of it too. */
export const STURDY_PARTS = [1, 0.95, 0.9];
/** For the same reason a failure may be bad luck, so this many rungs above it are tried. */
const RUNGS_PAST_A_FAILURE = 5;
const FIRST_STRIDE = 16;

/** Finds the margin of anything that succeeds or fails at a factor on health. No factor is played twice. */
export class MarginFinder {
  private readonly known = new Map<number, boolean>();
  private readonly succeeds: (factor: number) => boolean;
  private readonly mustPassOne: boolean;

  /** With `mustPassOne`, a factor above 1 also needs success at 1, which is the level as it is. */
  constructor(succeeds: (factor: number) => boolean, mustPassOne = false) {
    this.succeeds = succeeds;
    this.mustPassOne = mustPassOne;
  }

  isSturdyAt(rung: number): boolean {
    const factor = FACTORS[rung]!;
    if (!STURDY_PARTS.every((part) => this.succeedsAt(factor * part))) return false;
    return !this.mustPassOne || factor <= 1 || this.succeedsAt(1);
  }

  /** A sturdy rung below one that is not. */
  edge(guess: number, stride = FIRST_STRIDE): number {
    const lucky = edgeRung((rung) => this.succeedsAt(FACTORS[rung]!), guess, stride);
    return lucky === NO_RUNG ? NO_RUNG : edgeRung((rung) => rung <= lucky && this.isSturdyAt(rung), lucky, 1);
  }

  /** The highest sturdy rung that can be reached from one that is known, over a few that are not. */
  highestFrom(known: number): number {
    let best = known;
    for (let rung = best + 1; rung <= Math.min(best + RUNGS_PAST_A_FAILURE, TOP_RUNG); rung++) {
      if (this.isSturdyAt(rung)) rung = best = Math.max(rung, this.edge(rung, 1));
    }
    return best;
  }

  highest(guess: number): number {
    return this.highestFrom(this.edge(guess));
  }

  /** Takes a result that was played elsewhere. */
  note(factor: number, succeeds: boolean): void {
    this.known.set(factor, succeeds);
  }

  succeedsAt(factor: number): boolean {
    if (!this.known.has(factor)) this.note(factor, this.succeeds(factor));
    return this.known.get(factor)!;
  }
}
