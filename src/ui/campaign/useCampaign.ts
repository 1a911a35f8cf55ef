import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../session/context.ts';
import type { Campaign } from './Campaign.ts';
import type { MarginsState } from './Margins.ts';
import type { VerdictsState } from './Verdicts.ts';

/** Remembered figures arrive by the hundred, and drawing the chart for each would take seconds. */
const BATCH_MS = 100;

export function useCampaign(): Campaign {
  return useSession().project!.campaign;
}

export function useVerdicts<Part>(select: (state: VerdictsState) => Part): Part {
  return useStore(useCampaign().verdicts.store, select);
}

export function useMargins<Part>(select: (state: MarginsState) => Part): Part {
  return useStore(useCampaign().margins.store, select);
}

/** All the figures, in batches. */
export function useAllFigures(): [VerdictsState, MarginsState['known']] {
  const { verdicts, margins } = useCampaign();
  const [assessed, setAssessed] = useState(verdicts.state);
  const [known, setKnown] = useState(margins.store.getState().known);
  useEffect(() => {
    let batch: ReturnType<typeof setTimeout> | undefined;
    const take = (): void => {
      batch = undefined;
      setAssessed(verdicts.state);
      setKnown(margins.store.getState().known);
    };
    const soon = (): void => void (batch ??= setTimeout(take, BATCH_MS));
    const subscriptions = [verdicts.store.subscribe(soon), margins.store.subscribe(soon)];
    soon();
    return () => {
      clearTimeout(batch);
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  }, [verdicts, margins]);
  return [assessed, known];
}
