import { createContext, use, useEffect, useLayoutEffect, useRef, useState, type ComponentProps } from 'react';
import { confirmField, leaveField } from '../keys/focus.ts';
import type { FieldProps } from './Field.tsx';

/** Why a text cannot be taken. An ambiguous one comes with what it may mean. */
export interface Refusal<Value> {
  refusal: string;
  meanings?: Value[];
}

export type Reading<Value> = { value: Value } | Refusal<Value>;

/** Told of a refused text whose field has left the screen, and its message with it. */
export const RefusalContext = createContext<((text: string) => void) | null>(null);

export interface DraftOptions<Value> extends FieldProps<Value> {
  read: (text: string) => Reading<Value>;
  show?: (value: Value) => string;
  /** Passes on each valid value as it is typed, for a form that previews it. */
  eager?: boolean;
  /** Shows a refusal as it is typed, and not only on leaving. An eager field always does. */
  warnsEarly?: boolean;
}

interface Typed<Value> {
  text: string;
  /** The value before the first key. */
  over: Value | undefined;
  showsRefusal: boolean;
}

export interface Draft<Value> {
  text: string;
  refused: Refusal<Value> | undefined;
  /** Drops the text and passes on this value instead. */
  take: (value: Value) => void;
  input: ComponentProps<'input'> & { 'data-editing': true | undefined };
}

/** Text that becomes a value on Enter or on leaving, whole or not at all. Escape drops it. */
export function useDraft<Value extends string | number>(options: DraftOptions<Value>): Draft<Value> {
  const { label, value, onChange, read, show = String, eager, warnsEarly = eager } = options;
  const tell = use(RefusalContext);
  const [typed, setTyped] = useState<Typed<Value>>();
  // An undo or a drag makes a refusal moot.
  if (typed?.showsRefusal && typed.over !== value) setTyped(undefined);
  const reading = typed && read(typed.text);
  const refused = reading && 'refusal' in reading ? reading : undefined;
  // A form must not go on with a blank field. Elsewhere the old value simply comes back.
  const isRefused = refused !== undefined && (eager || typed!.text.trim() !== '');

  const passOn = (next: Value | undefined): void => {
    if (next !== undefined && next !== value) onChange(next);
  };
  const beforeRemoval = useRef<() => void>(undefined);
  const take = (next: Value | undefined): void => {
    beforeRemoval.current = undefined;
    setTyped(undefined);
    passOn(next);
  };
  const commit = (): void => {
    if (isRefused) setTyped({ ...typed!, showsRefusal: true });
    else if (reading) take('value' in reading ? reading.value : undefined);
  };
  useLayoutEffect(() => {
    beforeRemoval.current = isRefused
      ? () => tell?.(`${label} was not changed to “${typed!.text}”. ${refused.refusal.replace(/[^?]$/, '$&.')}`)
      : commit;
  });
  useEffect(() => () => beforeRemoval.current?.(), []);

  const text = typed?.text ?? (value === undefined ? '' : show(value));
  const shown = typed?.showsRefusal ? refused : undefined;
  const input: Draft<Value>['input'] = {
    value: text,
    autoComplete: 'off',
    'aria-invalid': shown !== undefined,
    'data-editing': typed && true,
    onBlur: commit,
    onChange({ target }) {
      const over = typed && eager ? typed.over : value;
      const now = read(target.value);
      // One character may only be the start of something valid.
      setTyped({ text: target.value, over, showsRefusal: !!warnsEarly && 'refusal' in now && target.value.length > 1 });
      if (eager) passOn('value' in now ? now.value : over);
    },
    onKeyDown(event) {
      if (event.key === 'Enter') {
        // Only its own form may act on the key, and not a dialog that the new value opens.
        if (isRefused || !event.currentTarget.form) event.preventDefault();
        // Leaving commits by itself, and a mistake keeps the focus.
        if (!isRefused) confirmField(event.currentTarget);
        if (document.activeElement === event.currentTarget) commit();
      } else if (event.key === 'Escape') {
        if (typed) take(eager ? typed.over : undefined);
        else leaveField(event.currentTarget);
      }
    },
  };
  return { text, refused: shown, take, input };
}
