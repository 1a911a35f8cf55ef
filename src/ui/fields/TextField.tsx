import { useState, type KeyboardEvent, type ReactElement, type Ref } from 'react';
import { confirmField, isInDialog, leaveField } from '../keys/focus.ts';
import { Field, type FieldProps } from './Field.tsx';

type Props = FieldProps<string> & {
  placeholder?: string;
  suggestions?: readonly string[];
  inputRef?: Ref<HTMLInputElement>;
};

/** Passes on every key. In a dialog, Escape first brings back the text from before. */
export function TextField({
  value,
  onChange,
  onDone,
  placeholder,
  suggestions,
  inputRef,
  ...field
}: Props): ReactElement {
  const [before, setBefore] = useState<string>();
  const finish = (): void => {
    setBefore(undefined);
    onDone?.();
  };
  const keyDown = ({ key, currentTarget: input, nativeEvent }: KeyboardEvent<HTMLInputElement>): void => {
    // An input method uses both keys to settle a word.
    if (nativeEvent.isComposing || (key !== 'Escape' && key !== 'Enter')) return;
    if (key === 'Escape' && before !== undefined && isInDialog(input)) onChange(before);
    finish();
    (key === 'Escape' ? leaveField : confirmField)(input);
  };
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
            data-editing={before !== undefined || undefined}
            onChange={(event) => {
              setBefore(before ?? value ?? '');
              onChange(event.target.value);
            }}
            // Someone who goes to another window in the middle of a name has not finished it.
            onBlur={({ target }) => (target !== document.activeElement || document.hasFocus()) && finish()}
            // A word from a list is replaced, as a number is. Other text is amended.
            onFocus={suggestions && ((event) => event.target.select())}
            onKeyDown={keyDown}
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
