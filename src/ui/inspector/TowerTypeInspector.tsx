import type { ReactElement } from 'react';
import { offeredTypes } from '../../editor/plans.ts';
import { patchItems } from '../../level/edits/items.ts';
import { TOWER_COLORS, TOWER_SHAPES, towerLook } from '../../level/looks.ts';
import type { TowerType } from '../../level/schema.ts';
import { goldToReach } from '../../level/upgrades.ts';
import { figure } from '../../level/wording.ts';
import { useEditor, useEditorState, useLevel } from '../editorContext.ts';
import { ColorField, RadioField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { TowerEmblem } from '../primitives/itemIcons.tsx';
import { Folded, Note, Section } from '../primitives/Section.tsx';
import { useSession } from '../session/context.ts';
import { useSelected } from './binding.ts';
import { Effects } from './effects/Effects.tsx';
import { TOWER_EFFECTS } from './effects/towerEffects.ts';
import { IdSection } from './IdSection.tsx';
import { MatchupsButton } from './MatchupsButton.tsx';
import { NameField } from './NameField.tsx';
import { PropertiesSection } from './PropertiesSection.tsx';
import { TypeScore } from './Score.tsx';
import { SelectionSection } from './SelectionSection.tsx';

function TowerLook(): ReactElement {
  const editor = useEditor();
  const { items, ids, bind } = useSelected('towerType');
  const look = towerLook(useLevel(), ids[0]!);
  const shapes = [...TOWER_SHAPES].map(([shape, emblem]) => ({
    value: shape,
    label: shape,
    picture: <TowerEmblem look={{ color: look.color, emblem }} size={20} />,
  }));
  const reset = (): void =>
    editor.edit('Reset look', (level) => patchItems(level, 'towerType', ids, { color: undefined, shape: undefined }));
  return (
    <Folded title="Look">
      <div className="emblems">
        <RadioField {...bind('shape', 'Emblem', look.shape)} options={shapes} look="pictures" />
      </div>
      <ColorField {...bind('color', 'Colour', look.color)} presets={TOWER_COLORS} />
      {items.some(({ color, shape }) => color !== undefined || shape !== undefined) ? (
        <Button label="Reset the look" onClick={reset} />
      ) : (
        look.rank > 0 && <Note>It looks like the type that leads to it.</Note>
      )}
    </Folded>
  );
}

function GoldInAll({ type }: { type: TowerType }): ReactElement | null {
  const paid = goldToReach(useLevel()).get(type.id)!;
  if (type.buildable !== false || paid <= type.cost) return null;
  return <Note>That is the upgrade’s price. It is {figure(paid)} gold in all, with the ranks before it.</Note>;
}

export function TowerTypeInspector(): ReactElement {
  const { project } = useSession();
  const { items, ids, bind } = useSelected('towerType');
  const canPlace = useEditorState((state) => offeredTypes(state).some(({ id }) => id === ids[0]));
  return (
    <>
      <SelectionSection title="Tower type">
        {project && <project.OwnerLine kind="towerType" />}
        <NameField {...bind('name', 'Name')} />
        <NumberField {...bind('range', 'Range')} unit="cells" min={0} step={0.25} />
        <NumberField {...bind('damage', 'Damage')} unit="a shot" min={0} step={5} />
        <NumberField {...bind('rate', 'Rate')} unit="shots/s" min={0} step={0.25} />
        <NumberField {...bind('cost', 'Cost')} unit="gold" step={10} />
        {items.length === 1 && <GoldInAll type={items[0]!} />}
        {canPlace ? (
          <CommandButton command="tool:tower" look="plain" label="Place on the map" aria-pressed={undefined} />
        ) : (
          <Note>In a plan it comes only by an upgrade, so it cannot be placed.</Note>
        )}
        <Effects kind="towerType" items={items} effects={TOWER_EFFECTS} />
      </SelectionSection>
      {project && <project.OwnerSection kind="towerType" />}
      <Section title="Over the whole level">
        <TypeScore ids={ids} />
        <MatchupsButton />
      </Section>
      <TowerLook />
      {items.length === 1 && <IdSection kind="towerType" id={items[0]!.id} />}
      <PropertiesSection kind="towerType" items={items} />
    </>
  );
}
