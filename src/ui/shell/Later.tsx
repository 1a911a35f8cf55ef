import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { useEditor } from '../editorContext.ts';
import type * as LaterParts from './laterParts.ts';

const loaded = createStore<{ parts?: typeof LaterParts }>(() => ({}));

async function load(): Promise<void> {
  loaded.setState({ parts: await import('./laterParts.ts') });
}

/** Loads the later parts at the first sign of a hand, so that they are there before they are wanted. */
export function preloadLater(): () => void {
  const listening = new AbortController();
  // A failure is reported when a part is really needed.
  const preload = (): void => void load().catch(() => undefined);
  for (const type of ['pointermove', 'pointerdown', 'keydown'])
    window.addEventListener(type, preload, { once: true, signal: listening.signal });
  return () => listening.abort();
}

/** Shows something made of parts that are not in the first screen's code. */
export function Later({ children }: { children: (parts: typeof LaterParts) => ReactNode }): ReactNode {
  const editor = useEditor();
  const { parts } = useStore(loaded);
  useEffect(() => {
    if (parts) return;
    load().catch(() => {
      editor.showDialog(null);
      editor.notify('Part of the editor could not be loaded. Saving still works; reload when the connection is back.');
    });
  }, [editor, parts]);
  return parts && children(parts);
}
