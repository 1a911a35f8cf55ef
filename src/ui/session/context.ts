import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { SaveState } from '../../storage/DocumentStorage.ts';
import type { Session } from './Session.ts';

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  return use(SessionContext)!;
}

/** How the open document's saving stands. */
export function useSaveState(): SaveState {
  return useStore(useStore(useSession().store, (state) => state.current!).store);
}
