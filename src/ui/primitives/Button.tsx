import type { IconNode } from 'lucide';
import { Tooltip } from 'radix-ui';
import type { ComponentProps, ReactElement } from 'react';
import { shownKeys } from '../keys/keyNames.ts';
import { Icon } from './Icon.tsx';
import './primitives.css';

export interface ButtonProps extends ComponentProps<'button'> {
  label: string;
  icon?: IconNode;
  /** `icon` shows no text, only a tooltip. */
  look?: 'icon' | 'quiet' | 'plain' | 'primary';
  keys?: string;
  tip?: string;
  tipSide?: 'top' | 'right' | 'bottom';
}

export function Button({
  label,
  icon,
  look = 'plain',
  keys,
  tip,
  tipSide = 'bottom',
  children,
  ...rest
}: ButtonProps): ReactElement {
  const button = (
    <button
      type="button"
      aria-label={look === 'icon' || children ? label : undefined}
      {...rest}
      className={`button ${look} ${rest.className ?? ''}`}
    >
      {icon && <Icon icon={icon} />}
      {look !== 'icon' && (children ?? label)}
    </button>
  );
  if (look !== 'icon' && !keys && !tip) return button;
  return (
    <Tooltip.Root>
      <Tooltip.Trigger asChild>{button}</Tooltip.Trigger>
      <Tooltip.Portal container={document.getElementById('popups')}>
        <Tooltip.Content className="tooltip" side={tipSide} sideOffset={7} collisionPadding={6}>
          {tip ?? label}
          {keys && <kbd>{shownKeys(keys)}</kbd>}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}
