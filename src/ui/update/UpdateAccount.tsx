import { Check, CircleCheck, Info, TriangleAlert, type IconNode } from 'lucide';
import type { ReactElement } from 'react';
import type { Account } from '../../formats/update/account.ts';
import { Icon } from '../primitives/Icon.tsx';

const MOST_LISTED = 200;

interface ListProps {
  title: string;
  texts: string[];
  icon: IconNode;
  tone: string;
}

function List({ title, texts, icon, tone }: ListProps): ReactElement | null {
  if (texts.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul aria-label={title}>
        {texts.slice(0, MOST_LISTED).map((text, i) => (
          <li key={i} className={tone}>
            <Icon icon={icon} size={15} />
            <span>{text}</span>
          </li>
        ))}
        {texts.length > MOST_LISTED && <li className="muted">And {texts.length - MOST_LISTED} more.</li>}
      </ul>
    </div>
  );
}

/** What was lost comes first, as that is what the designer must act on. */
export function UpdateAccount({ changes, losses, notes, warning }: Account & { warning?: string }): ReactElement {
  return (
    <div className="update-account" tabIndex={0} role="group" aria-label="What the update does">
      {warning && (
        <p className="warning" role="alert">
          <Icon icon={TriangleAlert} size={15} />
          <strong>{warning}</strong>
        </p>
      )}
      {changes.length === 0 && (
        <p className="change">
          <Icon icon={CircleCheck} size={15} />
          Nothing would change.
        </p>
      )}
      <List title="Lost its place" texts={losses} icon={TriangleAlert} tone="warning" />
      <List title="Changes" texts={changes} icon={Check} tone="change" />
      <List title="Notes" texts={notes} icon={Info} tone="muted" />
    </div>
  );
}
