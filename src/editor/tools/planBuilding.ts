import type { Point } from '../../level/geometry.ts';
import type { Level } from '../../level/schema.ts';
import { figure, nameOf } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { addStep } from '../planning.ts';
import { selectedPlan } from '../plans.ts';
import type { Pointer } from '../state.ts';
import type { Feedback } from './tool.ts';
import { aimedAt, groundRefusal, refusedMark, towerUnder, typeToBuild, withTowerType } from './towerAim.ts';

// While a plan is selected, the tower tool adds steps to it.

function buildRefusal(editor: Editor, at: Point | null): string | undefined {
  const type = typeToBuild(editor.state);
  if (type.buildable === false) return `${nameOf(type)} comes only by an upgrade. Choose another type to build.`;
  return at ? groundRefusal(editor, at) : undefined;
}

export function buildAt(editor: Editor, pointer: Pointer): void {
  const { state } = editor;
  const [type, at] = [typeToBuild(state), aimedAt(state, pointer, pointer)];
  const refusal = towerUnder(editor, at) ? 'There is a tower here already.' : buildRefusal(editor, at);
  if (refusal) return editor.notify(refusal);
  const prepare = (level: Level): Level => withTowerType(level, type);
  addStep(editor, 'Build tower', { do: 'build', type: type.id, ...at }, { prepare });
}

export function buildFeedback(editor: Editor, pointer: Pointer | null): Feedback {
  const { state } = editor;
  const [type, at] = [typeToBuild(state), pointer && aimedAt(state, pointer, pointer)];
  const refusal = buildRefusal(editor, at);
  if (refusal) return { hint: refusal, cursor: 'not-allowed', marks: at ? [refusedMark(at)] : [] };
  const what = `${nameOf(type)} for ${figure(type.cost)} gold at the playhead, in ${nameOf(selectedPlan(state)!)}`;
  return {
    hint: `Click to build ${what}`,
    keyHint: `Enter builds ${what}`,
    cursor: 'crosshair',
    marks: at ? [{ kind: 'tower', at, type }] : [],
  };
}
