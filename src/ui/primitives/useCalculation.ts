import { useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { Calculation, type Result } from '../../editor/Calculation.ts';

/** The answer of `work`, asked for again whenever `work` changes. Closing the component stops it. */
export function useCalculation<Value>(
  work: (controller: AbortController) => Promise<Value>,
): Result<Value> & { calculation: Calculation<{ answer: Value; to: unknown }> } {
  const [calculation] = useState(() => new Calculation<{ answer: Value; to: unknown }>());
  useLayoutEffect(
    () => calculation.ask([work], async (stop) => ({ answer: await work(stop), to: work })),
    [calculation, work],
  );
  useLayoutEffect(() => () => calculation.clear(), [calculation]);
  const { value, stopped } = useStore(calculation.store);
  // Stale from the very render in which `work` changed.
  return { value: value?.answer, stale: value?.to !== work, stopped, calculation };
}
