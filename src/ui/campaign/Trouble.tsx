import { TriangleAlert } from 'lucide';
import type { ReactElement } from 'react';
import { Icon } from '../primitives/Icon.tsx';

/** Repeats a warning whose banner is hidden behind the campaign's dialog. */
export function Trouble({ text }: { text: string | undefined }): ReactElement | null {
  if (!text) return null;
  return (
    <p className="project-trouble warning" role="alert">
      <Icon icon={TriangleAlert} size={14} />
      {text}
    </p>
  );
}
