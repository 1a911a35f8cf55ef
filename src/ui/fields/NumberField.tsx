import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { tidySum } from '../../level/geometry.ts';
import { confirmField, leaveField } from '../keys/focus.ts';
import { Field, FieldError, type FieldProps } from './Field.tsx';
import { parseNumber, type NumberRule } from './parseNumber.ts';

export interface NumberFieldProps extends FieldProps<number>, NumberRule {
  unit?: string;
  /** What the arrow keys add; ten times as much with Shift. */
  step?: number;
  /** Passes on each valid number as it is typed, for a dialog that previews it. */
  eager?: boolean;
}

/** Takes its value on Enter or on leaving, so that a half-typed number never reaches the level. */
export function NumberField({ value, onChange, unit, step = 1, eager, ...field }: NumberFieldProps): ReactElement {
  // A draft holds only for the value it was typed over: undo or a drag makes it moot.
  const [typed, setTyped] = useState<{ text: string; over: number | undefined; error?: string }>();
  const draft = typed?.over === value ? typed : undefined;

  const commit = (): void => {
    if (!draft) return;
    const parsed = parseNumber(draft.text, field);
    if (typeof parsed === 'string') return setTyped(draft.text.trim() === '' ? undefined : { ...draft, error: parsed });
    setTyped(undefined);
    if (parsed !== value) onChange(parsed);
  };

  const type = (text: string): void => {
    const parsed = eager ? parseNumber(text, field) : undefined;
    setTyped({ text, over: typeof parsed === 'number' ? parsed : value });
    if (typeof parsed === 'number') onChange(parsed);
  };

  const keyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key === 'Enter') {
      // Leaving commits by itself, and a mistake keeps the focus.
      if (!draft || typeof parseNumber(draft.text, field) === 'number') confirmField(event.currentTarget);
      else event.preventDefault();
      if (document.activeElement === event.currentTarget) commit();
    } else if (event.key === 'Escape') {
      if (!draft) leaveField(event.currentTarget);
      setTyped(undefined);
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      event.preventDefault();
      const from = draft ? parseNumber(draft.text) : value;
      if (typeof from !== 'number') return;
      const by = (event.key === 'ArrowUp' ? step : -step) * (event.shiftKey ? 10 : 1);
      const next = parseNumber(String(tidySum(from, by)), field);
      setTyped(undefined);
      if (typeof next === 'number') onChange(next);
    }
  };

  return (
    <Field {...field}>
      {(id) => (
        <>
          <span className="input">
            <input
              id={id}
              inputMode="decimal"
              autoComplete="off"
              value={draft?.text ?? value ?? ''}
              placeholder={value === undefined ? 'Mixed' : undefined}
              aria-invalid={draft?.error !== undefined}
              aria-describedby={`${id}-unit`}
              onChange={(event) => type(event.target.value)}
              onFocus={(event) => event.target.select()}
              onBlur={commit}
              onKeyDown={keyDown}
            />
            <span id={`${id}-unit`} className="unit">
              {unit}
            </span>
          </span>
          {draft?.error && <FieldError>{draft.error}</FieldError>}
        </>
      )}
    </Field>
  );
}
