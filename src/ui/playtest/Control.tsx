import type { IconNode } from 'lucide';
import type { ComponentProps, ReactElement } from 'react';
import { shownKeys } from '../keys/keyNames.ts';
import { Icon } from '../primitives/Icon.tsx';

interface ControlProps extends ComponentProps<'button'> {
  label: string;
  icon?: IconNode;
  look?: 'icon' | 'quiet' | 'plain' | 'primary';
  keys?: string;
}

/** A button of the game. A click leaves the focus on the map, so that Space and Enter go on meaning what they did. */
export function Control({
  label,
  icon,
  look = 'plain',
  keys,
  children,
  className = '',
  ...rest
}: ControlProps): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      aria-keyshortcuts={keys}
      title={look === 'icon' ? label + (keys ? ` (${shownKeys(keys)})` : '') : undefined}
      className={`button ${look} ${className}`}
      onMouseDown={(event) => event.preventDefault()}
      {...rest}
    >
      {icon && <Icon icon={icon} />}
      {look !== 'icon' && (children ?? <span className="label">{label}</span>)}
      {look !== 'icon' && keys && <kbd>{shownKeys(keys)}</kbd>}
    </button>
  );
}
