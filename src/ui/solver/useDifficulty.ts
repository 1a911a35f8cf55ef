import { useStore } from 'zustand';
import { shownAnswer, type ShownAnswer } from '../../editor/solver/answers.ts';
import type { Difficulty } from '../../editor/solver/difficulty.ts';
import { useEditor, useEditorState } from '../editorContext.ts';

export function useDifficulty<Value>(select: (difficulty: Difficulty) => Value): Value {
  return useStore(useEditor().difficulty, select);
}

export function useShownAnswer(): ShownAnswer | undefined {
  const editor = useEditor();
  useDifficulty(({ searches }) => searches);
  return useEditorState(() => shownAnswer(editor));
}
