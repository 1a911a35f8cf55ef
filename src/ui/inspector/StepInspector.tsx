import type { ReactElement } from 'react';
import { editWithEffects } from '../../editor/commands/selection.ts';
import { selectedPlan, selectedPlanTower } from '../../editor/plans.ts';
import { scheduleOf } from '../../editor/schedule.ts';
import { selectedSteps } from '../../editor/selection.ts';
import { fateOf, fateText, stepTimesOf } from '../../editor/stepTimes.ts';
import { buildableTypes, patchSteps } from '../../level/edits/steps.ts';
import type { PlanStep } from '../../level/kinds/step.ts';
import { readPlan, stageOf, upgradesFrom } from '../../level/planTowers.ts';
import type { Level, Step, TowerType } from '../../level/schema.ts';
import { waveName } from '../../level/wording.ts';
import { useEditor, useEditorState, useLevel } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import type { FieldProps } from '../fields/Field.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { usePlanResult } from '../plans/parts.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Section } from '../primitives/Section.tsx';
import { useFigure } from '../timeline/useFigures.ts';
import { sharedValue } from './binding.ts';
import { optionsOf, SECONDS } from './options.ts';
import { TowerOffers, TowerSteps } from './PlanTowerSections.tsx';
import { StepScore } from './Score.tsx';
import { SelectionSection } from './SelectionSection.tsx';

const ACTIONS = [
  { value: 'build', label: 'Build' },
  { value: 'upgrade', label: 'Upgrade' },
  { value: 'sell', label: 'Sell' },
  { value: 'call', label: 'Call the next wave' },
] as const;

/** The types that the step could have, and the one that it has even if it could not. */
function typesFor(level: Level, { plan, index, step }: PlanStep): TowerType[] {
  const tower = readPlan(level, plan).towerOf[index];
  if (step.do === 'upgrade' && !tower) return level.towerTypes;
  const fitting =
    step.do === 'build' ? buildableTypes(level) : upgradesFrom(level, stageOf(level, plan, tower!, index).type);
  return level.towerTypes.filter((type) => fitting.includes(type) || type.id === step.type);
}

function StepFate({ plan, index }: PlanStep): ReactElement {
  const level = useLevel();
  const times = useFigure((editor) => stepTimesOf(editor, plan));
  const schedule = useFigure(scheduleOf);
  const { stale } = usePlanResult(plan.id);
  return (
    <p className={`note step-fate ${fateOf(times[index]!)}`} data-stale={stale || undefined}>
      {fateText(level, plan, times, index, schedule)}
    </p>
  );
}

export function StepInspector(): ReactElement | null {
  const editor = useEditor();
  const level = useLevel();
  const selection = useEditorState((state) => state.selection);
  const tower = useEditorState(selectedPlanTower);
  const steps = selectedSteps({ level, selection });
  const [first] = steps;
  if (!first) return null;
  function bind<Key extends keyof Step>(
    key: Key,
    label: string,
    unset: Required<Step>[Key],
  ): FieldProps<Required<Step>[Key]> {
    const values = steps.map(({ step }) => (step[key] ?? unset) as Required<Step>[Key]);
    return {
      label,
      value: sharedValue(values),
      onChange(value) {
        const { state } = editor;
        editWithEffects(
          editor,
          'Change step',
          patchSteps(state.level, selectedPlan(state)!, selection.ids, { [key]: value }),
        );
      },
    };
  }
  const action = bind('do', 'Does', 'build');
  const waves = [
    { value: '', label: 'No wave' },
    ...level.waves.map((wave) => ({ value: wave.id, label: waveName(level, wave) })),
  ];
  return (
    <>
      <SelectionSection title={steps.length > 1 ? 'Step' : `Step ${first.index + 1} of ${first.plan.steps.length}`}>
        <SelectField {...action} options={ACTIONS} />
        {(action.value === 'build' || action.value === 'upgrade') && (
          <SelectField {...bind('type', 'Type', '')} options={optionsOf(typesFor(level, first))} />
        )}
        {steps.every(({ step }) => step.do !== 'call') && (
          <>
            <NumberField {...bind('x', 'X', 0)} unit="cells" />
            <NumberField {...bind('y', 'Y', 0)} unit="cells" />
          </>
        )}
        <NumberField {...bind('at', 'Not before', 0)} {...SECONDS} help="Seconds from the battle’s start." />
        <SelectField {...bind('wave', 'Waits for', '')} options={waves} help="It waits until this wave has started." />
        {steps.length === 1 && (
          <div className="step-order">
            <StepFate {...first} />
            <CommandButton command="moveStepUp" />
            <CommandButton command="moveStepDown" />
          </div>
        )}
      </SelectionSection>
      <TowerOffers />
      {tower && (
        <Section title="Over the whole level">
          <StepScore tower={tower} />
        </Section>
      )}
      <TowerSteps />
    </>
  );
}
