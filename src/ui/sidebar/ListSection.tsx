import { ChevronDown, ChevronRight } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../primitives/Icon.tsx';
import { useSetting } from '../primitives/useSetting.ts';
import './sidebar.css';

interface Props {
  title: string;
  /** Shown beside the title while the list is folded. */
  count: number;
  /** Buttons beside the title. Using one unfolds the list, to show what it adds. */
  action: ReactNode;
  children: ReactNode;
}

/** One of the sidebar's lists. Its title folds it, and that is remembered. */
export function ListSection({ title, count, action, children }: Props): ReactElement {
  const [state, setState] = useSetting(`list:${title}`);
  const isOpen = state !== 'folded';
  return (
    <section className="section list-section">
      <div className="section-head">
        <h2>
          <button type="button" aria-expanded={isOpen} onClick={() => setState(isOpen ? 'folded' : 'open')}>
            <Icon icon={isOpen ? ChevronDown : ChevronRight} size={14} />
            <span className="clip-text">{title}</span> {!isOpen && <span className="row-detail figures">{count}</span>}
          </button>
        </h2>
        <div className="list-actions" onClick={() => setState('open')}>
          {action}
        </div>
      </div>
      {isOpen && children}
    </section>
  );
}
