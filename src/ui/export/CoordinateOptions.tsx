import type { ReactElement } from 'react';
import type { RoutesExport } from '../../level/schema.ts';
import { RadioField } from '../fields/choices.tsx';
import { COORDINATE_CHOICES, coordinateKeysFor } from './coordinates.ts';

const LABELS = { units: 'Route units', origin: 'Route origin', yAxis: 'Route axis' };

interface Props {
  value: RoutesExport;
  onChange: (value: RoutesExport, label: string) => void;
}

export function CoordinateOptions({ value, onChange }: Props): ReactElement[] {
  return coordinateKeysFor(value.units).map((key) => (
    <RadioField
      key={key}
      bare
      label={LABELS[key]}
      value={value[key]}
      onChange={(choice: string) => onChange({ ...value, [key]: choice }, LABELS[key])}
      options={Object.entries(COORDINATE_CHOICES[key]).map(([choice, label]) => ({ value: choice, label }))}
    />
  ));
}
