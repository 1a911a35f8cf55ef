import { Minus, Pencil, Plus } from 'lucide';
import type { ReactElement } from 'react';
import type { Change } from '../../formats/sheets/changes.ts';
import type { SheetKind } from '../../formats/sheets/columns.ts';
import { shortNumbers } from '../../formats/sheets/shortNumbers.ts';
import { Icon } from '../primitives/Icon.tsx';

const TITLES: Record<SheetKind, string> = { waves: 'Waves', enemies: 'Enemies', towerTypes: 'Tower types' };
const ICONS = { added: Plus, changed: Pencil, removed: Minus };

export function ChangeRow({ type, name, summary, differences }: Omit<Change, 'kind'>): ReactElement {
  return (
    <li className={type}>
      <span className="sheet-sign" title={type}>
        <Icon icon={ICONS[type]} size={12} />
        <span className="unseen">{type}</span>
      </span>
      <strong>{name}</strong>
      <div>
        {shortNumbers(summary)}
        {differences.map(({ label, from, to }, at) => (
          <p key={at}>
            <span className="muted">{label}</span> <del>{from || 'none'}</del> → <ins>{to || 'none'}</ins>
          </p>
        ))}
      </div>
    </li>
  );
}

/** The changes by kind, with those of the `first` kind on top. */
export function ChangeList({ changes, first }: { changes: readonly Change[]; first: string }): ReactElement[] {
  const titles = Object.entries(TITLES).sort(([a], [b]) => Number(b === first) - Number(a === first));
  return titles.flatMap(([kind, title]) => {
    const own = changes.filter((change) => change.kind === kind);
    if (own.length === 0) return [];
    return (
      <div key={kind}>
        <h3>{title}</h3>
        <ul>
          {own.map((change, at) => (
            <ChangeRow key={at} {...change} />
          ))}
        </ul>
      </div>
    );
  });
}
