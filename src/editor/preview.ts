import type { Outcome } from '../balance/fight.ts';
import { Replay } from '../balance/Replay.ts';
import { setUp } from '../battle/internal.ts';
import { modelOf, simulationOf } from '../level/simulation.ts';
import type { Editor } from './Editor.ts';
import { previewed } from './Figures.ts';

/** How long one look at the battle may step it on. A light one is replayed whole rather than lag behind a drag. */
const STEPPING_MS = { light: 50, heavy: 6 };

/** What the map shows. All of it is of the level as it is this instant, and never of an earlier one. */
export interface Preview {
  /** It is at the playhead unless `lag` says otherwise. */
  replay: Replay;
  /** Undefined until a worker has fought this very battle. */
  outcome: Outcome | undefined;
  /** `stepping` ends by looking again, `waiting` when the outcome comes, and `cut` never. */
  lag: 'stepping' | 'waiting' | 'cut' | undefined;
}

export function previewOf({ state, figures, cache, clock }: Editor): Preview {
  const { level } = state;
  const battle = previewed(state);
  const replay = cache.get(
    Replay,
    [battle],
    () => new Replay(setUp(battle, modelOf(level)), () => simulationOf(level)),
  );
  const { value, stale } = figures.battle.result;
  const outcome = stale ? undefined : value;
  const { time } = clock.getState();
  if (replay.fights && outcome?.cut && time > outcome.cut.at) return { replay, outcome, lag: 'cut' };
  const until = performance.now() + STEPPING_MS[figures.isLight(level) ? 'light' : 'heavy'];
  const arrived = replay.seek(time, outcome?.checkpoints ?? [], () => performance.now() < until);
  return { replay, outcome, lag: arrived ? undefined : outcome ? 'stepping' : 'waiting' };
}
