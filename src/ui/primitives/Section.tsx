import { ChevronRight } from 'lucide';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Icon } from './Icon.tsx';

interface SectionProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, action, children }: SectionProps): ReactElement {
  return (
    <section className="section">
      <div className="section-head">
        <h2 className="clip-text">{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

interface FoldedProps extends Omit<SectionProps, 'action'> {
  /** Shows the fields from the start, for when they already hold something. */
  open?: boolean;
  /** Stands beside the title while it is folded. */
  detail?: string;
}

/** Fields that a beginner does not need. */
export function Folded({ title, open, detail, children }: FoldedProps): ReactElement {
  // Once open it stays so, or it would fold up under the hand that clears its last field.
  const [wasOpen, setWasOpen] = useState(open);
  if (open && !wasOpen) setWasOpen(true);
  return (
    <details className="section" open={wasOpen} onToggle={() => setWasOpen(true)}>
      <summary className="section-head">
        {title}
        {detail && <span className="folded-detail clip-text">{detail}</span>}
        <Icon icon={ChevronRight} size={14} />
      </summary>
      <div className="folded-body">{wasOpen && children}</div>
    </details>
  );
}

export function Note({ children }: { children: ReactNode }): ReactElement {
  return <p className="note">{children}</p>;
}
