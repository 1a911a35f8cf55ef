import type { ReactElement } from 'react';
import type { RoutesExport } from '../../level/schema.ts';
import { RadioField } from '../fields/choices.tsx';

const OPTIONS = {
  units: { label: 'Route units', choices: { cells: 'Cells', pixels: 'Pixels' } },
  origin: { label: 'Route origin', choices: { centre: 'Centre', 'top-left': 'Top-left' } },
  yAxis: { label: 'Route axis', choices: { down: 'Y down', up: 'Y up' } },
};

interface Props {
  value: RoutesExport;
  onChange: (value: RoutesExport, label: string) => void;
}

export function CoordinateOptions({ value, onChange }: Props): ReactElement[] {
  const keys = value.units === 'pixels' ? (['units', 'origin', 'yAxis'] as const) : (['units', 'yAxis'] as const);
  return keys.map((key) => (
    <RadioField
      key={key}
      bare
      label={OPTIONS[key].label}
      value={value[key]}
      onChange={(choice: string) => onChange({ ...value, [key]: choice }, OPTIONS[key].label)}
      options={Object.entries(OPTIONS[key].choices).map(([choice, label]) => ({ value: choice, label }))}
    />
  ));
}
