import type { ReactElement } from 'react';
import { Field, type FieldProps } from './Field.tsx';
import { FieldError } from './FieldError.tsx';
import { useDraft } from './useDraft.ts';

interface Props extends FieldProps<string> {
  noun: string;
  /** A text says why. */
  isTaken: (key: string) => boolean | string;
  autoFocus?: boolean;
}

/** A text that something is known by, and that no other may share. Unlike a name, it changes only once it is whole. */
export function KeyField({ noun, isTaken, autoFocus, ...field }: Props): ReactElement {
  const draft = useDraft({
    ...field,
    warnsEarly: true,
    read(text) {
      const key = text.trim();
      if (key === '') return { refusal: `Type the ${noun}` };
      const taken = key !== field.value && isTaken(key);
      return taken ? { refusal: taken === true ? `That ${noun} is in use` : taken } : { value: key };
    },
  });
  return (
    <Field {...field}>
      {(id) => (
        <>
          <span className="input">
            <input
              {...draft.input}
              id={id}
              spellCheck={false}
              autoFocus={autoFocus}
              onFocus={(event) => event.target.select()}
            />
          </span>
          <FieldError draft={draft} />
        </>
      )}
    </Field>
  );
}
