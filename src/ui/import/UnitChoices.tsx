import type { ReactElement } from 'react';
import type { Choices } from '../../formats/import/choices.ts';
import { LIMITS } from '../../level/limits.ts';
import type { Findings } from '../../workers/importing.ts';
import { RadioField, SwitchField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { Section } from '../primitives/Section.tsx';

const UNITS = [
  { value: 'cells', label: 'Cells' },
  { value: 'pixels', label: 'Pixels' },
  { value: 'fractions', label: 'Fractions' },
] as const;
const ORIGINS = [
  { value: 'centre', label: 'Centres' },
  { value: 'top-left', label: 'Top-left' },
] as const;
const MAP_SIDE = { unit: 'cells', positive: true, max: LIMITS.gridSide, eager: true };

interface Props {
  placing: Findings['placing'];
  choices: Choices;
  onChange: (patch: Partial<Choices>) => void;
}

export function UnitChoices({ placing, choices, onChange }: Props): ReactElement {
  const inFractions = choices.units === 'fractions';
  const offersFractions = inFractions || placing?.mayBeFractions;
  const size = (inFractions || choices.yUp || choices.mapSize) && placing?.size && (choices.mapSize ?? placing.size);
  return (
    <Section title="Units">
      {choices.unitsPerCell !== undefined && (
        <NumberField
          label="Units a cell"
          help="How wide one tile is in the scene."
          positive
          eager
          value={choices.unitsPerCell}
          onChange={(unitsPerCell) => onChange({ unitsPerCell })}
        />
      )}
      {placing && choices.unitsPerCell === undefined && (
        <RadioField
          label="Points are in"
          help={offersFractions ? 'Fractions run from 0 at one edge of the map to 1 at the other.' : undefined}
          value={choices.units}
          options={UNITS.filter(({ value }) => offersFractions || value !== 'fractions')}
          onChange={(units) => onChange({ units })}
        />
      )}
      <NumberField
        label="Tile size"
        unit="px"
        positive
        eager
        value={choices.tileSize}
        onChange={(tileSize) => onChange({ tileSize })}
      />
      {placing && choices.units === 'pixels' && (
        <RadioField
          label="They mark"
          help="The middle of a sprite, or its top-left corner."
          value={choices.origin}
          options={ORIGINS}
          onChange={(origin) => onChange({ origin })}
        />
      )}
      {placing?.takesYUp && (
        <SwitchField
          label="Y runs up"
          help="For a game whose y is 0 at the bottom of the map."
          value={choices.yUp ?? false}
          onChange={(yUp) => onChange({ yUp })}
        />
      )}
      {size &&
        (['width', 'height'] as const).map((side) => (
          <NumberField
            key={side}
            label={`Map ${side}`}
            {...MAP_SIDE}
            value={size[side]}
            onChange={(cells) => onChange({ mapSize: { width: size.width, height: size.height, [side]: cells } })}
          />
        ))}
    </Section>
  );
}
