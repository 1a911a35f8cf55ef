import type { Finding } from '../../balance/solver/findings.ts';
import type { Editor } from '../Editor.ts';
import { seek } from '../playback.ts';
import { scheduleOf } from '../schedule.ts';

type SubjectKind = 'wave' | 'towerType';

/** What a finding's ids are of. */
export function subjectKindOf({ topic }: Finding): SubjectKind {
  return topic === 'spike' || topic === 'dull' ? 'wave' : 'towerType';
}

/** Selects what a finding names, and moves the playhead to the first of its waves. */
export function goToSubjects(editor: Editor, kind: SubjectKind, ids: readonly string[]): void {
  editor.select(kind, ids);
  const first = kind === 'wave' ? scheduleOf(editor).waves.find(({ wave }) => ids.includes(wave.id)) : undefined;
  if (first && Number.isFinite(first.start)) seek(editor, first.start);
}
