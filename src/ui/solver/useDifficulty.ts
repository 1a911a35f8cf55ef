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

/** The answer to chart. One that is out of date goes once a search has begun to replace it. */
export function useChartedAnswer(): ShownAnswer | undefined {
  const shown = useShownAnswer();
  const isWorking = useDifficulty(({ work }) => work !== null);
  return isWorking && !shown?.isFresh ? undefined : shown;
}
