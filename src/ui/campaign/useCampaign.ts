import { useStore } from 'zustand';
import { useSession } from '../session/context.ts';
import type { Campaign } from './Campaign.ts';
import type { MarginsState } from './Margins.ts';
import type { SurveyState } from './Survey.ts';

export function useCampaign(): Campaign {
  return useSession().project!.campaign;
}

export function useSurvey<Part>(select: (state: SurveyState) => Part): Part {
  return useStore(useCampaign().survey.store, select);
}

export function useMargins<Part>(select: (state: MarginsState) => Part): Part {
  return useStore(useCampaign().margins.store, select);
}
