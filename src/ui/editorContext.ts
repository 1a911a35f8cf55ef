import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Editor } from '../editor/Editor.ts';
import type { EditorState } from '../editor/state.ts';
import type { Level } from '../level/schema.ts';

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  return use(EditorContext)!;
}

export function useEditorState<Value>(select: (state: EditorState) => Value): Value {
  return useStore(useEditor().store, select);
}

export function useLevel(): Level {
  return useEditorState((state) => state.level);
}
