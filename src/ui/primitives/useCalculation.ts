import { useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { Calculation, type Result } from '../../editor/Calculation.ts';

/** The answer of `work`, asked for again whenever `work` changes. Closing the component stops it. */
export function useCalculation<Value>(
  work: (controller: AbortController) => Promise<Value>,
): Result<Value> & { calculation: Calculation<Value> } {
  const [calculation] = useState(() => new Calculation<Value>());
  useLayoutEffect(() => calculation.ask([work], work), [calculation, work]);
  useLayoutEffect(() => () => calculation.clear(), [calculation]);
  return { ...useStore(calculation.store), calculation };
}
