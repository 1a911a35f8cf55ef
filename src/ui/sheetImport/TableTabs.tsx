import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import { SHEET_NOUNS } from '../../formats/sheets/sheet.ts';
import { counted } from '../../level/wording.ts';
import type { FoundTable, OtherLevel } from '../../workers/sheetImport.ts';

interface Props {
  tables: readonly FoundTable[];
  /** The other levels that may take a table. */
  others: readonly OtherLevel[];
}

/** A tab for each table, which says what becomes of it. */
export function TableTabs({ tables, others }: Props): ReactElement {
  const fateOf = ({ kind, rows, forLevel }: FoundTable): string => {
    if (kind !== 'none') return `${counted(rows, 'row')} of ${SHEET_NOUNS[kind][1]}`;
    const other = others.find(({ file }) => file === forLevel);
    return other ? `Into ${other.name}` : 'Left out';
  };
  return (
    <Tabs.List className="sheet-tabs" aria-label={counted(tables.length, 'table')}>
      {tables.map((table, at) => (
        <Tabs.Trigger key={at} value={String(at)} title={table.name}>
          <strong className="clip-text">{table.name}</strong> <span className="note clip-text">{fateOf(table)}</span>
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}
