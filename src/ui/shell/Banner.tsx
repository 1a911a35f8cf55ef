import { TriangleAlert, type IconNode } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { useRepeatInDialog } from '../primitives/DialogNotice.tsx';
import { Icon } from '../primitives/Icon.tsx';

export function Banner({ icon, text, children }: { icon: IconNode; text: string; children: ReactNode }): ReactElement {
  useRepeatInDialog(text);
  return (
    <div className={icon === TriangleAlert ? 'banner warning' : 'banner'} role="alert">
      <Icon icon={icon} />
      <span className="spacer">{text}</span>
      {children}
    </div>
  );
}
