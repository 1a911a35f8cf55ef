import { MOST_AT_ONCE, mostAtOnce } from '../balance/cuts.ts';
import type { Outcome } from '../balance/fight.ts';
import { Replay } from '../balance/Replay.ts';
import { setUp, type Setup } from '../battle/internal.ts';
import { modelOf, simulationOf } from '../level/simulation.ts';
import { clockText } from '../level/wording.ts';
import type { Editor } from './Editor.ts';
import { previewedBattle } from './Figures.ts';

/** How long one look at the battle may step it on. A light one is replayed whole rather than lag behind a drag. */
const STEPPING_MS = { light: 250, heavy: 6 };
const CATCHING_UP = 'Catching up…';

/** What the map shows. All of it is of the level as it is this instant, and never of an earlier one. */
export interface Preview {
  replay: Replay;
  /** Undefined until a worker has fought this very battle. */
  outcome: Outcome | undefined;
  /** Why the replay is not at the playhead, if it is not. */
  lag?: string;
  /** Whether looking again will bring it nearer. */
  isStepping?: boolean;
}

export function setupOf({ state, cache }: Editor): Setup {
  const battle = previewedBattle(state);
  return cache.get(setUp, [battle], () => setUp(battle, modelOf(state.level)));
}

export function previewOf(editor: Editor): Preview {
  const { state, figures, cache, clock } = editor;
  const { level } = state;
  const setup = setupOf(editor);
  const replay = cache.get(Replay, [setup], () => new Replay(setup, () => simulationOf(level)));
  const outcome = figures.battle.result.stale ? undefined : figures.battle.result.value;
  const { time } = clock.getState();
  const cut = replay.fights ? outcome?.cut : undefined;
  if (cut && time >= cut.at)
    return { replay, outcome, lag: `The battle stops at ${clockText(cut.at)}, at ${cut.limit}.` };
  if (replay.fights && !outcome && mostAtOnce(setup) > MOST_AT_ONCE) return { replay, outcome, lag: CATCHING_UP };
  const until = performance.now() + STEPPING_MS[figures.isLight(level) ? 'light' : 'heavy'];
  if (replay.seek(time, outcome?.checkpoints ?? [], () => performance.now() < until)) return { replay, outcome };
  return { replay, outcome, lag: CATCHING_UP, isStepping: true };
}
