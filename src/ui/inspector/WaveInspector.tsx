import type { ReactElement } from 'react';
import { waveName } from '../../level/wording.ts';
import { useLevel } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { TextField } from '../fields/TextField.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { useSelected } from './binding.ts';
import { WAVE_TRIGGERS } from './options.ts';
import { SelectionSection } from './SelectionSection.tsx';
import { PropertiesSection } from './PropertiesSection.tsx';

export function WaveInspector(): ReactElement {
  const level = useLevel();
  const { items, bind } = useSelected('wave');
  return (
    <>
      <SelectionSection title="Wave">
        <TextField {...bind('name', 'Name')} placeholder={waveName(level, items[0]!)} />
        {items.some((wave) => wave !== level.waves[0]) && (
          <SelectField {...bind('after', 'When the one before')} options={WAVE_TRIGGERS} />
        )}
        <NumberField {...bind('delay', 'Delay')} unit="s" min={0} step={0.5} />
        <NumberField {...bind('reward', 'Reward')} unit="gold" step={10} help="Earned when the wave is cleared." />
        <CommandButton command="addGroup" look="plain" />
      </SelectionSection>
      <PropertiesSection kind="wave" items={items} />
    </>
  );
}
