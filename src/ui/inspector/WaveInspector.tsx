import type { ReactElement } from 'react';
import { DEFAULTS } from '../../battle/internal.ts';
import { scaleWaves, type Scalable } from '../../level/edits/scaleWaves.ts';
import { itemsOf } from '../../level/items.ts';
import { clockText, figure, groupName, waveName } from '../../level/wording.ts';
import { useEditor, useLevel } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { useSelected } from './binding.ts';
import { WaveActions } from './WaveActions.tsx';
import { WAVE_TRIGGERS, SECONDS } from './options.ts';
import { SelectionSection } from './SelectionSection.tsx';
import { NameField } from './NameField.tsx';
import { PropertiesSection } from './PropertiesSection.tsx';
import { IdSection } from './IdSection.tsx';
import { Facts } from './Facts.tsx';
import { Folded, Section } from '../primitives/Section.tsx';
import { useBattle } from '../timeline/useFigures.ts';
import { ChevronRight } from 'lucide';
import { groupLook } from '../../level/looks.ts';
import { Button } from '../primitives/Button.tsx';
import { EnemyIcon } from '../primitives/itemIcons.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { editWithEffects } from '../../editor/commands/selection.ts';

const ROWS: [Scalable, string][] = [
  ['healthFactor', 'Health'],
  ['count', 'Count'],
  ['speedFactor', 'Speed'],
];
const STEPS = [
  { factor: 1 / 1.1, text: 'Less' },
  { factor: 1.1, text: 'More' },
];

function ScaleWaves({ ids }: { ids: string[] }): ReactElement {
  const editor = useEditor();
  return (
    <Folded title="Scale by 10%">
      {ROWS.map(([key, name]) => (
        <div key={key} className="field">
          <span className="label">{name}</span>
          <div className="button-row halves">
            {STEPS.map(({ factor, text }) => (
              <Button
                key={text}
                label={`${text} ${name.toLowerCase()}`}
                onClick={() =>
                  editWithEffects(
                    editor,
                    `Scale ${name.toLowerCase()}`,
                    scaleWaves(editor.settledLevel, ids, key, factor),
                  )
                }
              >
                {text}
              </Button>
            ))}
          </div>
        </div>
      ))}
    </Folded>
  );
}

function WaveFigures({ id }: { id: string }): ReactElement | null {
  const { value: battle, stale } = useBattle();
  const wave = battle?.waves.find((other) => other.id === id);
  if (!wave) return null;
  const facts = {
    Starts: clockText(wave.start, 2),
    Ends: clockText(wave.end, 2),
    Enemies: figure(wave.enemies),
    'Total health': figure(wave.health),
    Killed: figure(wave.killed),
    Leaked: figure(wave.leaked),
    'Bounty earned': `${figure(wave.bounty)} gold`,
  };
  return (
    <Section title="In the preview">
      <Facts facts={facts} stale={stale} />
    </Section>
  );
}

export function WaveInspector(): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const { items, ids, bind } = useSelected('wave');
  const hasPlans = itemsOf(level, 'plan').length > 0;
  return (
    <>
      <SelectionSection title="Wave">
        <NameField {...bind('name', 'Name')} placeholder={waveName(level, items[0]!)} />
        {items.some((wave) => wave !== level.waves[0]) && (
          <SelectField {...bind('after', 'When the one before')} options={WAVE_TRIGGERS} />
        )}
        <NumberField {...bind('delay', 'Delay')} {...SECONDS} />
        <NumberField {...bind('reward', 'Reward')} unit="gold" step={10} help="Earned when the wave is cleared." />
        {(hasPlans || items.some(({ callBonus }) => callBonus !== undefined)) && (
          <NumberField
            {...bind('callBonus', 'Call bonus', DEFAULTS.wave.callBonus)}
            unit="gold"
            step={5}
            help="Earned when a plan or the player calls the wave early."
          />
        )}
        {items.length === 1 &&
          items[0]!.groups.map((group) => (
            <Button
              key={group.id}
              className="group-link"
              label={`Edit ${groupName(level, group)}`}
              onClick={() => editor.select('group', [group.id])}
            >
              <EnemyIcon look={groupLook(level, group)} size={14} />
              <span className="clip-text spacer">{groupName(level, group)}</span>
              <Icon icon={ChevronRight} size={14} />
            </Button>
          ))}
        <WaveActions />
      </SelectionSection>
      {items.length === 1 && <WaveFigures id={items[0]!.id} />}
      <ScaleWaves ids={ids} />
      {items.length === 1 && <IdSection kind="wave" id={items[0]!.id} />}
      <PropertiesSection kind="wave" items={items} />
    </>
  );
}
