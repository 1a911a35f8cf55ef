import type { KeyboardEvent, ReactElement } from 'react';
import { tidySum } from '../../level/geometry.ts';
import { Field } from './Field.tsx';
import { FieldError } from './FieldError.tsx';
import { parseNumber, type NumberRule } from './parseNumber.ts';
import { useDraft, type DraftOptions } from './useDraft.ts';

export interface NumberFieldProps extends Omit<DraftOptions<number>, 'read' | 'show' | 'warnsEarly'>, NumberRule {
  unit?: string;
  /** What the arrow keys add; ten times as much with Shift. */
  step?: number;
}

/** A narrow field would cut the exponent off 4e-15, and show it as 4. */
function withoutExponent(value: number): string {
  return Math.abs(value) < 1e-6 ? value.toFixed(20).replace(/\.?0+$/, '') : String(value);
}

export function NumberField({ unit, step = 1, ...field }: NumberFieldProps): ReactElement {
  const draft = useDraft({ ...field, show: withoutExponent, read: (text) => parseNumber(text, field) });

  const keyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return draft.input.onKeyDown?.(event);
    event.preventDefault();
    const from = parseNumber(draft.text);
    if (!('value' in from)) return;
    const by = (event.key === 'ArrowUp' ? step : -step) * (event.shiftKey ? 10 : 1);
    const next = parseNumber(String(tidySum(from.value, by)), field);
    if ('value' in next) draft.take(next.value);
  };

  return (
    <Field {...field}>
      {(id) => (
        <>
          <span className="input">
            <input
              {...draft.input}
              id={id}
              inputMode="decimal"
              placeholder={field.value === undefined ? 'Mixed' : undefined}
              aria-describedby={`${id}-unit`}
              onFocus={(event) => event.target.select()}
              onKeyDown={keyDown}
            />
            <span id={`${id}-unit`} className="unit">
              {unit}
            </span>
          </span>
          <FieldError draft={draft} />
        </>
      )}
    </Field>
  );
}
