import type { IconNode } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../primitives/Icon.tsx';

interface CalloutProps {
  icon: IconNode;
  action?: ReactNode;
  children: ReactNode;
}

export function Callout({ icon, action, children }: CalloutProps): ReactElement {
  return (
    <div className="callout warning">
      <Icon icon={icon} size={15} />
      <p>{children}</p>
      {action}
    </div>
  );
}
