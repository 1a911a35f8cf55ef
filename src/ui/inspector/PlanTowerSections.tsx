import { Coins } from 'lucide';
import type { ReactElement } from 'react';
import { offersOf, sellTower, upgradeTower } from '../../editor/planning.ts';
import { selectedPlan, selectedPlanTower } from '../../editor/plans.ts';
import { firstTypeOf } from '../../level/planTowers.ts';
import { figure, nameOf } from '../../level/wording.ts';
import { useEditor, useEditorState, useLevel } from '../editorContext.ts';
import { StepIcon } from '../plans/parts.tsx';
import { Gold } from '../primitives/Gold.tsx';
import { Button } from '../primitives/Button.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { useFigure } from '../timeline/useFigures.ts';
import { StepList } from './StepList.tsx';

/** What the selected plan can do to the selected tower. */
export function TowerOffers(): ReactElement | null {
  const editor = useEditor();
  const level = useLevel();
  const offers = useFigure(offersOf, true);
  const plan = useEditorState(selectedPlan);
  if (!offers || !plan) return null;
  const { tower, type, upgrades, refund } = offers;
  return (
    <Section title="At the playhead">
      {type && type.id !== firstTypeOf(plan, tower) && <Note>The plan upgrades it to {nameOf(type)}.</Note>}
      {upgrades.map((upgrade, i) => (
        <Button
          key={upgrade.id}
          className="offer"
          label={`Upgrade to ${nameOf(upgrade)} for ${figure(upgrade.cost)} gold`}
          keys={i === 0 ? 'U' : undefined}
          onClick={() => upgradeTower(editor, tower, upgrade)}
        >
          <StepIcon level={level} step={{ do: 'upgrade', type: upgrade.id, at: 0 }} />
          <span className="clip-text">Upgrade to {nameOf(upgrade)}</span>
          <Gold amount={upgrade.cost} />
        </Button>
      ))}
      {refund === undefined ? (
        <Note>It is sold by now. Move the playhead back to change what becomes of it.</Note>
      ) : (
        <Button
          className="offer"
          icon={Coins}
          label={`Sell for ${figure(refund)} gold`}
          keys="Shift+U"
          onClick={() => sellTower(editor, tower)}
        >
          Sell
          <Gold amount={refund} sign="+" />
        </Button>
      )}
    </Section>
  );
}

/** The selected tower's steps, if there is any besides the one that is selected. */
export function TowerSteps(): ReactElement | null {
  const [plan, tower] = [useEditorState(selectedPlan), useEditorState(selectedPlanTower)];
  if (!plan || !tower || tower.steps.length < (tower.starting ? 1 : 2)) return null;
  return (
    <Section title="This tower’s steps">
      <StepList label="This tower’s steps" plan={plan} indexes={tower.steps} />
    </Section>
  );
}
