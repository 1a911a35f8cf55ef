import { useStore } from 'zustand';
import type { Chrome } from '../editor/chrome.ts';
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

export function useChrome<Value>(select: (chrome: Chrome) => Value): Value {
  return useStore(useEditor().chrome, select);
}

/** The level as it is this instant; but no panel shows tiles, so a brush stroke reaches it only when it ends. */
export function useLevel(): Level {
  return useEditorState(({ level, gesture }) =>
    gesture && gesture.level.tiles !== level.tiles ? gesture.level : level,
  );
}

/** The level between gestures, for what need not follow a drag. */
export function useSettledLevel(): Level {
  const editor = useEditor();
  return useEditorState(() => editor.settledLevel);
}
