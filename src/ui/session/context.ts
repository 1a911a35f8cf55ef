import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Session, SessionState } from './Session.ts';

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  return use(SessionContext)!;
}

export function useSessionState<Value>(select: (state: SessionState) => Value): Value {
  return useStore(useSession().store, select);
}
