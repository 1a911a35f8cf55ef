import { checkpointOf, type Checkpoint, type State } from '../battle/internal.ts';

/** A few milliseconds' work, which is what a seek replays. */
const FIRST_CHECKPOINT_GAP = 20_000;
/** In enemies, which take some 200 bytes each. A tower, shot, effect or group weighs as much on its way out of a worker. */
const CHECKPOINT_ROOM = 200_000;
const MOST_CHECKPOINTS = 400;

interface Kept {
  readonly checkpoint: Checkpoint;
  readonly size: number;
  /** What the battle had cost by then. */
  readonly work: number;
}

/** Checkpoints at even steps of work. When they fill their room, every other one goes and the step doubles. */
export class Checkpoints {
  kept: Kept[] = [];
  private gap = FIRST_CHECKPOINT_GAP;
  private lastWork = 0;

  /** Says whether one was due. */
  offer(state: State): boolean {
    const { work } = state;
    if (work < this.lastWork + this.gap) return false;
    this.lastWork = work;
    const { enemies, towers, shots, slows, burns, setup } = state;
    const size = enemies.size + towers.length + shots.size + slows.size + burns.size + setup.model.groups.length;
    if (size <= CHECKPOINT_ROOM / 2) this.kept.push({ checkpoint: checkpointOf(state), size, work });
    else this.gap *= 2;
    if (this.kept.length > MOST_CHECKPOINTS || this.kept.reduce((sum, each) => sum + each.size, 0) > CHECKPOINT_ROOM) {
      this.kept = this.kept.filter((_, i) => i % 2 === 1);
      this.gap *= 2;
    }
    return true;
  }

  /** A copy for a battle that goes another way from a tick on. */
  before(tick: number): Checkpoints {
    const earlier = new Checkpoints();
    earlier.kept = this.kept.filter(({ checkpoint }) => checkpoint.tick < tick);
    earlier.gap = this.gap;
    earlier.lastWork = earlier.kept.at(-1)?.work ?? 0;
    return earlier;
  }
}
