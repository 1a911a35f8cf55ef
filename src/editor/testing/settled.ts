import type { Calculation } from '../Calculation.ts';

/** The answer to a calculation's question, once it is in. Undefined if it is stopped or cleared. */
export async function settled<Value>(calculation: Calculation<Value>) {
  while (calculation.result.stale && !calculation.result.stopped) {
    await new Promise((changed) => {
      const stop = calculation.store.subscribe(() => changed(stop()));
    });
  }
  return calculation.result.stale ? undefined : calculation.result.value;
}
