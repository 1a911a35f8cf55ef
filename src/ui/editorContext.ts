import { useStore } from 'zustand';
import type { Editor } from '../editor/Editor.ts';
import type { EditorState } from '../editor/state.ts';
import type { Level } from '../level/schema.ts';
import { useSession } from './session/context.ts';

export function useEditor(): Editor {
  return useSession().editor;
}

export function useEditorState<Value>(select: (state: EditorState) => Value): Value {
  return useStore(useEditor().store, select);
}

export function useLevel(): Level {
  return useEditorState((state) => state.level);
}
