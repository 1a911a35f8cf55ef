import { patchSteps } from '../../level/edits/steps.ts';
import { samePlace, type Point } from '../../level/geometry.ts';
import { findItem } from '../../level/items.ts';
import { stepId } from '../../level/kinds/step.ts';
import { placeKey, readPlan, type PlanTower } from '../../level/planTowers.ts';
import type { Level, Plan } from '../../level/schema.ts';
import { counted, figure, nameOf } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { selectedPlan, selectionOfTower } from '../plans.ts';
import { toggled } from '../selection.ts';
import type { ShownTower } from '../shownTowers.ts';
import type { Pointer } from '../state.ts';
import { grabItem } from './grab.ts';
import { pressOn } from './select.ts';
import type { Drag, Feedback, Hand } from './tool.ts';
import { aimedAt, groundRefusal, refusedMark, towerUnder } from './towerAim.ts';

// How the tower tool and the select tool pick and move the towers of a selected plan.

/** Why a tower of a plan cannot be moved to a point. */
export function moveRefusal(editor: Editor, plan: Plan, tower: PlanTower, to: Point): string | undefined {
  const level = editor.settledLevel;
  const key = placeKey(level, to);
  if (key === placeKey(level, tower)) return undefined;
  const isTaken = readPlan(level, plan).towers.some((other) => placeKey(level, other) === key);
  return isTaken ? 'Another tower of this plan has this place.' : groundRefusal(editor, to);
}

/** The tower stays at the last place that would have it. */
function towerDrag(editor: Editor, plan: Plan, tower: PlanTower, start: Pointer): Drag {
  const before = editor.state.selection;
  const [id, selection] = [stepId(plan, tower.steps[0]!), selectionOfTower(plan, tower)];
  let last: { at: Point; refusal: string | undefined } | undefined;
  if (!start.shift) editor.select('step', [id]);
  return {
    click: (pointer) => editor.set({ selection: pointer.shift ? toggled(before, 'step', id) : selection }),
    move(pointer) {
      const wanted = { x: tower.x + pointer.x - start.x, y: tower.y + pointer.y - start.y };
      const at = aimedAt(editor.state, wanted, pointer);
      if (!last) editor.begin('Move tower');
      else if (samePlace(at, last.at)) return;
      last = { at, refusal: moveRefusal(editor, plan, tower, at) };
      if (!last.refusal) editor.update((level) => patchSteps(level, plan, [id], at).level, { selection });
    },
    feedback: () =>
      last?.refusal
        ? { hint: last.refusal, cursor: 'not-allowed', marks: [refusedMark(last.at)] }
        : { hint: 'Its upgrades and its sale go along · Esc cancels', cursor: 'grabbing', marks: [] },
  };
}

function feedbackAbout(level: Level, { type: id, state, score }: ShownTower): Feedback {
  const type = findItem(level, 'towerType', id);
  const facts = [
    type ? nameOf(type) : 'Tower',
    { standing: '', ghost: 'not built yet', skipped: 'cannot be built' }[state],
    score && `${figure(score.damage, 0)} damage and ${counted(score.kills, 'kill')} in all`,
  ]
    .filter(Boolean)
    .join(', ');
  return {
    hint: `${facts} · Click to upgrade or sell it · Drag to move it`,
    keyHint: `${facts} · Enter selects it · Shift+Enter picks it up`,
    cursor: 'grab',
    marks: [],
  };
}

/** Takes the press if it is on a tower of the selected plan, and the tool is one that picks towers. */
export function planTowerHand(editor: Editor, tool: string, pointer: Pointer): Hand | undefined {
  const { state } = editor;
  const plan = selectedPlan(state);
  if (!plan || (tool !== 'select' && tool !== 'tower')) return undefined;
  const shown =
    towerUnder(editor, pointer) ??
    (tool === 'tower' ? towerUnder(editor, aimedAt(state, pointer, pointer)) : undefined);
  const tower = shown?.planned;
  if (!tower) return undefined;
  return {
    press: () =>
      tower.starting
        ? pressOn(editor, grabItem(state, 'tower', tower)!, pointer)
        : towerDrag(editor, plan, tower, pointer),
    feedback: () => feedbackAbout(state.level, shown),
  };
}

/** Before a context menu opens. Says whether the pointer is on a tower that the plan builds. */
export function selectPlanTowerUnder(editor: Editor, pointer: Pointer): boolean {
  const tower = towerUnder(editor, pointer)?.planned;
  if (!tower || tower.starting) return false;
  editor.select('step', selectionOfTower(selectedPlan(editor.state)!, tower).ids);
  return true;
}
