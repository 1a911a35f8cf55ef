import type { Message } from '../formats/message.ts';

export type Dialog =
  | { kind: 'export' | 'palette' | 'shortcuts' | 'history' }
  | { kind: 'library'; note?: string }
  | { kind: 'import'; file: File; companions: readonly File[] }
  | { kind: 'repeat'; waveId: string }
  | { kind: 'resize'; width: number; height: number }
  | { kind: 'messages'; title: string; summary: string; messages: Message[] }
  | { kind: 'confirm'; title: string; text: string; choices: { label: string; run: () => void }[] };
