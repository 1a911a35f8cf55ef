import type { ReactElement, Ref } from 'react';
import { confirmField, leaveField } from '../keys/focus.ts';
import { Field, type FieldProps } from './Field.tsx';

type Props = FieldProps<string> & {
  placeholder?: string;
  suggestions?: readonly string[];
  inputRef?: Ref<HTMLInputElement>;
};

export function TextField({ value, onChange, placeholder, suggestions, inputRef, ...field }: Props): ReactElement {
  return (
    <Field {...field}>
      {(id) => (
        <span className="input">
          <input
            id={id}
            ref={inputRef}
            list={suggestions && `${id}-list`}
            autoComplete="off"
            spellCheck={false}
            value={value ?? ''}
            placeholder={value === undefined ? 'Mixed' : placeholder}
            onChange={(event) => onChange(event.target.value)}
            // A word from a list is replaced, as a number is. Other text is amended.
            onFocus={suggestions && ((event) => event.target.select())}
            onKeyDown={(event) => {
              if (event.key === 'Escape') leaveField(event.currentTarget);
              if (event.key === 'Enter') confirmField(event.currentTarget);
            }}
          />
          {suggestions && (
            <datalist id={`${id}-list`}>
              {suggestions.map((text) => (
                <option key={text}>{text}</option>
              ))}
            </datalist>
          )}
        </span>
      )}
    </Field>
  );
}
