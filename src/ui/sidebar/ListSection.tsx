import { ChevronDown, ChevronRight } from 'lucide';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Icon } from '../primitives/Icon.tsx';
import { useSetting } from '../primitives/useSetting.ts';
import './sidebar.css';

interface Props {
  title: string;
  /** Shown beside the title, which may be all of the list that is in view. */
  count: number;
  /** Buttons beside the title. Using one unfolds the list, to show what it adds. */
  action: ReactNode;
  children: ReactNode;
}

/** One of the sidebar's lists. Its title stays in view and leads to it. Once there, it folds it, and that is remembered. */
export function ListSection({ title, count, action, children }: Props): ReactElement {
  const [state, setState] = useSetting(`list:${title}`);
  const isOpen = state !== 'folded';
  const head = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const showOrFold = (): void => {
    const gap = body.current!.getBoundingClientRect().top - head.current!.getBoundingClientRect().bottom;
    const isAway = Math.abs(gap) > 1;
    flushSync(() => setState(isOpen && !isAway ? 'folded' : 'open'));
    if (isAway) body.current!.scrollIntoView();
  };
  return (
    <section className="section list-section">
      <div ref={head} className="section-head">
        <h2>
          <button type="button" aria-expanded={isOpen} onClick={showOrFold}>
            <Icon icon={isOpen ? ChevronDown : ChevronRight} size={14} />
            <span className="clip-text">{title}</span>{' '}
            <span className="row-detail figures" aria-hidden={isOpen}>
              {count}
            </span>
          </button>
        </h2>
        <div className="list-actions" onClick={() => setState('open')}>
          {action}
        </div>
      </div>
      <div ref={body} className="list-body">
        {isOpen && children}
      </div>
    </section>
  );
}
