import { X } from 'lucide';
import { type ComponentProps, type KeyboardEvent, type ReactElement } from 'react';
import { isEnabled } from '../../editor/commands/command.ts';
import { stepCommands } from '../../editor/commands/steps.ts';
import { seek, timeOf } from '../../editor/playback.ts';
import { scheduleOf } from '../../editor/schedule.ts';
import { selectedIds } from '../../editor/selection.ts';
import { fateOf, fateText, stepTimesOf, type StepTime } from '../../editor/stepTimes.ts';
import { stepId } from '../../level/kinds/step.ts';
import type { Plan } from '../../level/schema.ts';
import { stepText } from '../../level/stepWording.ts';
import { figure, nameOf } from '../../level/wording.ts';
import { useEditor, useEditorState, useLevel } from '../editorContext.ts';
import { keysOf } from '../keys/keyNames.ts';
import { StepIcon, usePlanResult } from '../plans/parts.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { WithContextMenu } from '../shell/WithContextMenu.tsx';
import { GUTTER, type TimeWindow } from './layout.ts';
import { optionId, useOptionInView } from './options.ts';
import { dragStep, MOVING_STEP } from './stepDrag.ts';
import './stepStrip.css';
import { CHIP, layOutSteps, ROOM_FOR, type Chip } from './stepLayout.ts';
import { useFigure } from './useFigures.ts';

/** `room` is where the chips before its label end. That of a wait with no end follows its own step. */
function Wait({ wait, times, room }: { wait: NonNullable<Chip['wait']>; times: StepTime; room: number }): ReactElement {
  const width = wait.to - Math.max(wait.from, room);
  const seconds = `${figure(times.time - times.due, 1)} s`;
  const label = width >= ROOM_FOR.words ? `${seconds} for gold` : width >= ROOM_FOR.seconds && seconds;
  return (
    <span
      className="step-wait figures"
      data-endless={times.time === Infinity || undefined}
      style={{ left: GUTTER + wait.from, width: wait.to - wait.from, textIndent: Math.max(0, room - wait.from) }}
    >
      {times.time < Infinity ? label : 'never enough gold'}
    </span>
  );
}

/** The shown plan's steps, each where it really ran. Those of a guest can only be looked at. */
export function StepStrip({ plan, view, seconds }: { plan: Plan; view: TimeWindow; seconds: number }): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const schedule = useFigure(scheduleOf);
  const played = useFigure(() => stepTimesOf(editor, plan));
  const { stale } = usePlanResult(plan.id);
  const isGuest = useEditorState((state) => state.guestPlan === plan);
  const selected = useEditorState((state) => selectedIds(state.selection, 'step'));
  const held = useEditorState(({ gesture }) => (gesture?.label === MOVING_STEP ? selected[0] : undefined));
  // A step follows the hand, and shows what it has to wait for once it is let go.
  const times = played.map((each, i) =>
    stepId(plan, i) === held ? { ...each, due: plan.steps[i]!.at, time: plan.steps[i]!.at } : each,
  );
  const chips = layOutSteps(plan.steps, times, view.scale, seconds);
  const active = selected.length > 0 ? optionId('step', selected.at(-1)!) : undefined;
  useOptionInView(held ? undefined : active);

  // Elsewhere the same keys move the tower or the tool's cursor.
  const keyDown = (event: KeyboardEvent): void => {
    const command = stepCommands.commands.find(({ keys }) => keys!.includes(keysOf(event.nativeEvent)));
    if (!command) return;
    event.preventDefault();
    const reached = chips.findLastIndex(({ time }) => time <= timeOf(editor));
    if (!active) editor.select('step', [stepId(plan, Math.max(0, reached))]);
    else if (isEnabled(command, editor)) command.run(editor);
  };

  if (plan.steps.length === 0) {
    return (
      <div className="step-strip">
        <span className="step-strip-empty muted">
          {nameOf(plan)}{' '}
          {isGuest
            ? 'builds nothing.'
            : 'has no steps yet. With the tower tool, a click on the map builds a tower at the playhead.'}
        </span>
      </div>
    );
  }
  const isNear = ({ left, wait }: Chip, i: number): boolean =>
    stepId(plan, i) === selected.at(-1) ||
    (Math.max(left, wait?.to ?? 0) >= view.left - view.width && (wait?.from ?? left) <= view.left + 2 * view.width);
  const shown = [...chips.entries()].filter(([i, chip]) => isNear(chip, i));
  const editable: ComponentProps<'div'> = {
    role: 'listbox',
    'aria-multiselectable': true,
    'aria-activedescendant': active,
    tabIndex: 0,
    onKeyDown: keyDown,
    onPointerDown: (press) => press.button === 0 && editor.select('plan', [plan.id]),
  };
  return (
    <WithContextMenu>
      <div
        className="step-strip"
        aria-label={`Steps of ${nameOf(plan)}`}
        aria-busy={stale}
        {...(isGuest ? { role: 'list' } : editable)}
      >
        <div aria-hidden data-stale={stale || undefined}>
          {shown.map(([i, { wait }]) => {
            const before = times[i]!.time < Infinity ? chips[i - 1] : chips[i];
            return wait && <Wait key={i} wait={wait} times={times[i]!} room={before ? before.left + CHIP : 0} />;
          })}
          {shown.map(([i, { pin }]) => (
            <span
              key={i}
              className="step-pin"
              data-selected={selected.includes(stepId(plan, i)) || undefined}
              style={{ left: GUTTER + pin }}
            />
          ))}
        </div>
        {shown.map(([i, { left, time }]) => {
          const fate = fateOf(times[i]!);
          const text = `${i + 1}. ${stepText(level, plan, i)}. ${fateText(level, plan, times, i, schedule)}`;
          return (
            <div
              key={i}
              id={optionId('step', stepId(plan, i))}
              className={`step-chip ${fate}`}
              role={isGuest ? 'listitem' : 'option'}
              aria-selected={isGuest ? undefined : selected.includes(stepId(plan, i))}
              aria-label={text}
              title={text}
              style={{ left: GUTTER + left }}
              onPointerDown={(press) => (isGuest ? seek(editor, time) : dragStep(editor, press, plan, chips, i))}
              onDoubleClick={() => seek(editor, time)}
            >
              <StepIcon level={level} step={plan.steps[i]!} />
              {fate === 'skipped' && <Icon icon={X} size={11} />}
            </div>
          );
        })}
      </div>
    </WithContextMenu>
  );
}
