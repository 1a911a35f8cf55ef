import { CircleAlert, TriangleAlert } from 'lucide';
import type { ReactElement } from 'react';
import type { FileMessage } from '../../editor/chrome.ts';
import { Icon } from '../primitives/Icon.tsx';

function placeOf(file: string | undefined, line: number | undefined, column: number | undefined): string {
  if (line === undefined || (file !== undefined && line === 1 && column === 1)) return file!;
  return file === undefined ? `Line ${line}, column ${column}` : `${file}, line ${line}, column ${column}`;
}

export function MessageList({ messages }: { messages: readonly FileMessage[] }): ReactElement | null {
  if (messages.length === 0) return null;
  return (
    <ul className="messages" tabIndex={0} aria-label="Messages">
      {messages.map(({ severity, text, file, line, column }, i) => (
        <li key={i} className={severity}>
          <Icon icon={severity === 'error' ? CircleAlert : TriangleAlert} size={15} />
          <span>
            {(file !== undefined || line !== undefined) && <strong>{placeOf(file, line, column)}: </strong>}
            {text}
          </span>
        </li>
      ))}
    </ul>
  );
}
