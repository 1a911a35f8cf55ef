import type { ReactElement } from 'react';
import { leaveField } from '../keys/focus.ts';
import { Field } from './Field.tsx';
import type { FieldProps } from './Field.tsx';

export function TextField({
  value,
  onChange,
  placeholder,
  ...field
}: FieldProps<string> & { placeholder?: string }): ReactElement {
  return (
    <Field {...field}>
      {(id) => (
        <span className="input">
          <input
            id={id}
            autoComplete="off"
            spellCheck={false}
            value={value ?? ''}
            placeholder={value === undefined ? 'Mixed' : placeholder}
            onChange={(event) => onChange(event.target.value)}
            onKeyDown={(event) => {
              if (event.key === 'Escape') leaveField(event.currentTarget);
            }}
          />
        </span>
      )}
    </Field>
  );
}
