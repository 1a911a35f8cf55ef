import { useId, type ReactElement, type ReactNode } from 'react';
import './fields.css';

export interface FieldProps<Value> {
  label: string;
  /** Undefined when the selected items differ. */
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** Called when a field that passes on every key is confirmed or left. */
  onDone?: () => void;
  help?: string;
  /** Keeps the label for screen readers only, as in a table. */
  bare?: boolean;
}

type Props = Pick<FieldProps<never>, 'label' | 'help' | 'bare'> & { children: (id: string) => ReactNode };

/** A label beside its control. */
export function Field({ label, help, bare, children }: Props): ReactElement {
  const id = useId();
  return (
    <div className={bare ? 'field bare' : 'field'} title={help}>
      <label htmlFor={id} className={bare ? 'unseen' : undefined}>
        {label}
      </label>
      {children(id)}
    </div>
  );
}
