import { ArrowRightFromLine, Merge, PenTool, Plus, RefreshCw, Split } from 'lucide';
import { newPath } from '../../level/kinds/path.ts';
import { distance, type Point } from '../../level/geometry.ts';
import { pathColor } from '../../level/looks.ts';
import { networkOf } from '../../level/network.ts';
import { counted } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { autoplay } from '../playback.ts';
import { selectionOf } from '../selection.ts';
import type { EditorState, Pointer } from '../state.ts';
import { drawTo, finishDrawing, intentOf, bendsOf, type Intent, type Progress } from './drawing.ts';
import { targetOf, type Target } from './pathTarget.ts';
import type { Drag, Feedback, Mark, Tool } from './tool.ts';

interface Telling extends Pick<Feedback, 'hint' | 'keyHint' | 'badge'> {
  /** The name of the undo step. */
  step: string;
  /** Written on the map, at the target. */
  tag?: string;
}

const EITHER_WAY = 'Click to start a path, or use the arrow keys and Enter';
const BACK = 'Backspace steps back';
const CROSSES = 'crosses without joining';

const INTENTS: Record<Intent, Telling> = {
  start: {
    step: 'Start path',
    hint: 'Click to start a path, or drag to draw freehand',
    keyHint: 'Enter starts a path · The arrow keys move the cursor',
    badge: Plus,
  },
  add: {
    step: 'Add waypoint',
    hint: `Click to add a waypoint · Enter finishes · ${BACK}`,
    keyHint: `Enter adds a waypoint · Esc finishes · ${BACK}`,
  },
  stay: {
    step: 'Add waypoint',
    hint: `Click the next cell · Enter finishes · ${BACK}`,
    keyHint: `Arrows move · Enter here finishes · ${BACK}`,
  },
  extend: {
    step: 'Extend path',
    hint: 'Click to extend this path',
    keyHint: 'Enter extends this path',
    tag: 'Extend',
    badge: ArrowRightFromLine,
  },
  extendBack: {
    step: 'Extend path',
    hint: 'Click to extend this path before its spawn',
    keyHint: 'Enter extends this path before its spawn',
    tag: 'Extend',
    badge: ArrowRightFromLine,
  },
  fork: {
    step: 'Fork path',
    hint: 'Click to fork here · {Alt} starts a separate path',
    keyHint: 'Enter forks here · {Alt}+Enter starts a separate path',
    tag: 'Fork',
    badge: Split,
  },
  merge: {
    step: 'Merge paths',
    hint: `Click to merge here · {Alt} ${CROSSES}`,
    keyHint: `Enter merges here · {Alt}+Enter ${CROSSES}`,
    tag: 'Merge',
    badge: Merge,
  },
  loop: {
    step: 'Close loop',
    hint: `Click to close a loop · {Alt} ${CROSSES}`,
    keyHint: `Enter closes a loop · {Alt}+Enter ${CROSSES}`,
    tag: 'Loop',
    badge: RefreshCw,
  },
};

/** A press that strays less than this, in cells, was a click made on the move. */
const SHORTEST_STROKE = 0.75;

function apply(editor: Editor, label: string, { level, drawing }: Progress, tip = drawing?.tip): void {
  const hadLegs = networkOf(editor.state.level).legs.length > 0;
  editor.edit(label, () => level, {
    drawing,
    selection: tip === undefined ? undefined : selectionOf('waypoint', [tip]),
  });
  if (!hadLegs && networkOf(level).legs.length > 0) autoplay(editor);
}

function nextStep({ drawing }: EditorState): number {
  return (drawing?.steps ?? 0) + 1;
}

function click(editor: Editor, pointer: Pointer): void {
  const { state } = editor;
  const target = targetOf(state, pointer);
  const intent = intentOf(state, target);
  // Keys and fingers have no easy double-click.
  if (intent === 'stay' && (pointer.device === 'keyboard' || pointer.device === 'touch')) finishDrawing(editor);
  else apply(editor, INTENTS[intent].step, drawTo(state, target, nextStep(state)));
}

function drawStroke(editor: Editor, start: Pointer, stroke: Point[], end: Pointer): void {
  const { state } = editor;
  const steps = nextStep(state);
  // In mid-drawing, a stroke that starts on another path crosses it.
  const first = targetOf(state, state.drawing ? { ...start, alt: true } : start);
  let progress = drawTo(state, first, steps);
  const endTarget = (): Target => targetOf({ ...state, ...progress }, { ...end, shift: false });
  const last = endTarget();
  for (const at of bendsOf(stroke, first.at, last.at, end.mod ? 'none' : state.snap))
    progress = drawTo(progress, { on: 'ground', at }, steps);
  const tip = progress.drawing?.tip;
  progress = drawTo(progress, last.on === 'ground' ? last : endTarget(), steps);
  const drawing = state.drawing && progress.drawing;
  apply(editor, 'Draw freehand', { ...progress, drawing }, progress.drawing?.tip ?? tip);
}

function inkColor({ level, drawing }: EditorState): string {
  const tip = drawing && drawing.grows !== 'branch' ? networkOf(level).nodeById.get(drawing.tip) : undefined;
  return tip ? pathColor(level, tip.path) : newPath(level, []).color!;
}

function feedback({ state }: Editor, pointer: Pointer | null): Feedback {
  if (!pointer) return { hint: state.drawing ? INTENTS.add.hint : EITHER_WAY, cursor: 'crosshair', marks: [] };
  const target = targetOf(state, pointer);
  const intent = intentOf(state, target);
  const { hint, keyHint, tag, badge } = INTENTS[intent];
  const { at } = target;
  const color = inkColor(state);
  const tip = state.drawing && networkOf(state.level).nodeById.get(state.drawing.tip);
  const marks: Mark[] = [];
  if (tip && intent !== 'stay')
    marks.push({ kind: 'line', points: [tip, at], color, label: counted(distance(tip, at), 'cell') });
  if (target.on !== 'waypoint') marks.push({ kind: 'ghost', at, color });
  if (tag) marks.push({ kind: 'ring', at, label: tag });
  return { hint, keyHint, badge, cursor: 'crosshair', marks };
}

function press(editor: Editor, start: Pointer): Drag {
  const stroke: Point[] = [start];
  let isStroke = false;
  return {
    click: (pointer) => click(editor, pointer),
    move(pointer) {
      stroke.push(pointer);
      isStroke ||= distance(start, pointer) > SHORTEST_STROKE;
    },
    drop: (pointer) => (isStroke ? drawStroke(editor, start, stroke, pointer) : click(editor, start)),
    feedback(pointer) {
      if (!isStroke) return undefined;
      const { on, at } = targetOf(editor.state, pointer);
      const marks: Mark[] = [{ kind: 'line', points: stroke, color: inkColor(editor.state) }];
      if (on !== 'ground') marks.push({ kind: 'ring', at, label: 'Join' });
      return { hint: 'Let go to turn the stroke into waypoints · Esc cancels', cursor: 'crosshair', marks };
    },
  };
}

export const pathTool: Tool = {
  id: 'path',
  label: 'Path tool',
  key: 'P',
  icon: PenTool,
  press,
  doubleClick: finishDrawing,
  feedback,
};
