import { CircleAlert, TriangleAlert } from 'lucide';
import type { ReactElement } from 'react';
import type { Message } from '../../formats/message.ts';
import { Icon } from '../primitives/Icon.tsx';

export function MessageList({ messages }: { messages: readonly Message[] }): ReactElement | null {
  if (messages.length === 0) return null;
  return (
    <ul className="messages" tabIndex={0} aria-label="Messages">
      {messages.map(({ severity, text, line, column }, i) => (
        <li key={i} className={severity}>
          <Icon icon={severity === 'error' ? CircleAlert : TriangleAlert} size={15} />
          <span>
            {line !== undefined && (
              <strong>
                Line {line}, column {column}:{' '}
              </strong>
            )}
            {text}
          </span>
        </li>
      ))}
    </ul>
  );
}
