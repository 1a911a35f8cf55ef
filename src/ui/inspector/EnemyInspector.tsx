import type { ReactElement } from 'react';
import { ENEMY_COLORS, ENEMY_SHAPES, enemyLook } from '../../level/looks.ts';
import { useLevel } from '../editorContext.ts';
import { ColorField, RadioField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { TextField } from '../fields/TextField.tsx';
import { EnemyIcon } from '../primitives/EnemyIcon.tsx';
import { Section } from '../primitives/Section.tsx';
import { useSelected } from './binding.ts';
import { SelectionSection } from './SelectionSection.tsx';
import { PropertiesSection } from './PropertiesSection.tsx';

export function EnemyInspector(): ReactElement {
  const level = useLevel();
  const { items, bind } = useSelected('enemy');
  const look = enemyLook(items[0]!, level.enemies.indexOf(items[0]!));
  const shapes = [...ENEMY_SHAPES.keys()].map((shape) => ({
    value: shape,
    label: shape,
    picture: <EnemyIcon look={{ color: look.color, shape, sprite: undefined }} size={18} />,
  }));
  return (
    <>
      <SelectionSection title="Enemy">
        <TextField {...bind('name', 'Name')} />
        <NumberField {...bind('speed', 'Speed')} unit="cells/s" min={0} step={0.1} />
        <NumberField {...bind('health', 'Health')} min={0} step={10} />
        <NumberField {...bind('bounty', 'Bounty')} unit="gold" help="Earned for a kill." />
        <NumberField {...bind('livesCost', 'Leak costs')} unit="lives" help="Lost when it reaches an exit." />
      </SelectionSection>
      <Section title="Look">
        <RadioField {...bind('shape', 'Shape', look.shape)} options={shapes} look="pictures" />
        <ColorField {...bind('color', 'Colour', look.color)} presets={ENEMY_COLORS} />
        <NumberField {...bind('size', 'Size', look.size)} unit="cells" positive max={16} step={0.05} />
      </Section>
      <PropertiesSection kind="enemy" items={items} />
    </>
  );
}
