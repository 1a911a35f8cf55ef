import type { ComponentProps, ReactElement } from 'react';
import './checkbox.css';

interface Props extends Pick<ComponentProps<'input'>, 'aria-describedby' | 'children' | 'disabled'> {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** The children are its label. */
export function Checkbox({ onChange, children, ...input }: Props): ReactElement {
  return (
    <label className="checkbox">
      <input type="checkbox" {...input} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}
