import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import { SHEET_NOUNS } from '../../formats/sheets/sheet.ts';
import { counted } from '../../level/wording.ts';
import type { FoundTable } from '../../workers/sheetImport.ts';

/** A tab for each table, which says what becomes of it. */
export function TableTabs({ tables }: { tables: readonly FoundTable[] }): ReactElement {
  return (
    <Tabs.List className="sheet-tabs" aria-label={counted(tables.length, 'table')}>
      {tables.map(({ name, kind, rows }, at) => (
        <Tabs.Trigger key={at} value={String(at)} title={name}>
          <strong className="clip-text">{name}</strong>{' '}
          <span className="note">
            {kind === 'none' ? 'Left out' : `${counted(rows, 'row')} of ${SHEET_NOUNS[kind][1]}`}
          </span>
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}
