import { startOf, type Setup } from '../../battle/internal.ts';

/** What holds of a level's waves however its battle goes. The lists are by wave. */
export interface WaveBounds {
  /** In seconds. Infinity for a wave whose start hangs on the fighting. */
  latestStarts: readonly number[];
  /** How many waves up to this one wait for the end of an endless wave, and so start only when called. */
  callsNeeded: readonly number[];
}

export function waveBoundsOf(setup: Setup): WaveBounds {
  const { waves } = setup.model;
  let calls = 0;
  return {
    latestStarts: startOf(setup).waves.progress.starts,
    callsNeeded: waves.map(
      ({ data }, i) => (calls += Number(data.after !== 'started' && waves[i - 1]?.spawning === Infinity)),
    ),
  };
}
