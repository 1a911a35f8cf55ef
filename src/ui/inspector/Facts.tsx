import type { ReactElement } from 'react';

/** Figures to read, not to edit. */
export function Facts({ facts, stale }: { facts: Record<string, string>; stale?: boolean }): ReactElement {
  return (
    <dl className="facts" data-stale={stale || undefined}>
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
