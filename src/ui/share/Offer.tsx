import type { IconNode } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { warning } from '../../formats/message.ts';
import { MessageList } from '../dialogs/MessageList.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { Note } from '../primitives/Section.tsx';

interface Props {
  icon: IconNode;
  title: string;
  purpose: string;
  cautions: readonly string[];
  children: ReactNode;
}

/** One way to share a level. */
export function Offer({ icon, title, purpose, cautions, children }: Props): ReactElement {
  return (
    <section className="share-offer">
      <span className="share-offer-icon">
        <Icon icon={icon} size={18} />
      </span>
      <div className="share-offer-body">
        <div>
          <h3>{title}</h3>
          <Note>{purpose}</Note>
        </div>
        {children}
        <div className="share-offer-cautions" aria-live="polite">
          <MessageList messages={cautions.map(warning)} />
        </div>
      </div>
    </section>
  );
}
