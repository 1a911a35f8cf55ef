import { findProblems, type Problem } from '../level/problems/index.ts';
import type { Editor } from './Editor.ts';
import { chooseTool } from './input.ts';
import type { EditorState } from './state.ts';
import { bringIntoView } from './view.ts';

/** The problems of the level as it last stood at rest: not in mid-drag, nor at a path's lone first point. */
export function shownProblems({ level, gesture, drawing, past }: EditorState): Problem[] {
  const beforeFirstPoint = drawing?.steps === 1 ? past.at(-1) : undefined;
  return findProblems((gesture ?? beforeFirstPoint)?.level ?? level);
}

export function goToProblem(editor: Editor, { subject, at }: Problem): void {
  chooseTool(editor, 'select');
  editor.select(subject.kind, subject.kind === 'level' ? [] : [subject.id]);
  if (at) bringIntoView(editor, at);
}
