import { newTowerType } from '../../level/create.ts';
import { patchSteps } from '../../level/edits/steps.ts';
import { distance, samePlace, type Point } from '../../level/geometry.ts';
import { findItem } from '../../level/items.ts';
import { stepId } from '../../level/kinds/step.ts';
import { placeKey, readPlan, slotAt, slotsOf, type PlanTower } from '../../level/planTowers.ts';
import type { Level, Plan, TowerType } from '../../level/schema.ts';
import { counted, figure, nameOf } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { chosenTowerType } from '../Figures.ts';
import { addStep } from '../planning.ts';
import { selectedPlan, selectionOfTower } from '../plans.ts';
import { setupOf } from '../preview.ts';
import { toggled } from '../selection.ts';
import { shownTowersOf, type ShownTower } from '../shownTowers.ts';
import { snapped } from '../snap.ts';
import type { EditorState, Pointer } from '../state.ts';
import { grabItem } from './grab.ts';
import { pressOn } from './select.ts';
import type { Drag, Feedback, Mark, Tool } from './tool.ts';

// What the tower tool and the select tool do while a plan is selected.

/** In cells. Less than one, so that the keyboard's cursor can leave a slot. */
const SLOT_PULL = 0.95;
const TOWER_RADIUS = 0.48;

/** Where a tower goes for a point: the middle of a slot that is near, or else the grid. */
export function aimedAt({ level, snap }: EditorState, point: Point, keys: Pointer): Point {
  const near = slotsOf(level).filter((slot) => distance(slot, point) < SLOT_PULL);
  const slot = slotAt(level, point) ?? near.toSorted((a, b) => distance(a, point) - distance(b, point))[0];
  return slot ? { x: slot.x, y: slot.y } : snapped(snap, point, keys);
}

/** Why no tower can ever be built at a point. */
function groundRefusal(editor: Editor, at: Point): string | undefined {
  const place = setupOf(editor).places.at(at);
  return typeof place === 'string' ? place : undefined;
}

function refusedMark({ x, y }: Point): Mark {
  return { kind: 'area', box: { left: x - 0.5, top: y - 0.5, right: x + 0.5, bottom: y + 0.5 }, label: 'Not here' };
}

function typeToBuild(state: EditorState): TowerType {
  return chosenTowerType(state) ?? newTowerType(state.level);
}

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
  const prepare = (level: Level): Level =>
    level.towerTypes.includes(type) ? level : { ...level, towerTypes: [...level.towerTypes, type] };
  addStep(editor, 'Build tower', { do: 'build', type: type.id, ...at }, { prepare });
}

export function buildFeedback(editor: Editor, pointer: Pointer | null): Feedback {
  const { state } = editor;
  const [type, at] = [typeToBuild(state), pointer && aimedAt(state, pointer, pointer)];
  const refusal = buildRefusal(editor, at);
  if (refusal) return { hint: refusal, cursor: 'not-allowed', marks: at ? [refusedMark(at)] : [] };
  return {
    hint: `Click to build ${nameOf(type)} for ${figure(type.cost)} gold at the playhead, in ${nameOf(selectedPlan(state)!)}`,
    cursor: 'crosshair',
    marks: at ? [{ kind: 'tower', at, type }] : [],
  };
}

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

function towerUnder(editor: Editor, point: Point): ShownTower | undefined {
  const { state } = editor;
  if (!selectedPlan(state)) return undefined;
  const towers = shownTowersOf(editor);
  const key = placeKey(state.level, point);
  return (
    towers.findLast((tower) => distance(tower, point) < TOWER_RADIUS) ??
    (state.tool === 'tower' ? towers.find((tower) => placeKey(state.level, tower) === key) : undefined)
  );
}

function hintAbout(level: Level, { type: id, state, score }: ShownTower): string {
  const type = findItem(level, 'towerType', id);
  const facts = [
    type ? nameOf(type) : 'Tower',
    { standing: '', ghost: 'not built yet', skipped: 'cannot be built' }[state],
    score && `${figure(score.damage, 0)} damage and ${counted(score.kills, 'kill')} in all`,
  ];
  return `${facts.filter(Boolean).join(', ')} · Click to upgrade or sell it · Drag to move it`;
}

/** Takes the press if it is on a tower of the selected plan, and the tool is one that picks towers. */
export function planTowerHand(
  editor: Editor,
  tool: string,
  pointer: Pointer,
): Pick<Tool, 'press' | 'feedback'> | undefined {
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
    feedback: () => ({ hint: hintAbout(state.level, shown), cursor: 'grab', marks: [] }),
  };
}

/** Before a context menu opens. Says whether the pointer is on a tower that the plan builds. */
export function selectPlanTowerUnder(editor: Editor, pointer: Pointer): boolean {
  const tower = towerUnder(editor, pointer)?.planned;
  if (!tower || tower.starting) return false;
  editor.select('step', selectionOfTower(selectedPlan(editor.state)!, tower).ids);
  return true;
}
