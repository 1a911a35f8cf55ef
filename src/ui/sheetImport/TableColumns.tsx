import { ArrowRight } from 'lucide';
import { useMemo, type ReactElement } from 'react';
import { shortNumbers } from '../../formats/sheets/shortNumbers.ts';
import { counted } from '../../level/wording.ts';
import type { FoundTable, TableSetting } from '../../workers/sheetImport.ts';
import { RadioField, SelectField, type Option } from '../fields/choices.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { useSession } from '../session/context.ts';
import { matchOptions, rematched, valueOf } from './matchOptions.ts';

const KINDS: Option<TableSetting['kind']>[] = [
  { value: 'waves', label: 'Waves' },
  { value: 'enemies', label: 'Enemies' },
  { value: 'towerTypes', label: 'Tower types' },
];

interface Props {
  table: FoundTable;
  isAlone: boolean;
  /** Whether it goes into another level, unless it is taken for this one. */
  fillsOther: boolean;
  onChange: (setting: TableSetting) => void;
}

/** One table of the file: what it holds, and what each of its columns is read as. */
export function TableColumns({ table, isAlone, fillsOther, onChange }: Props): ReactElement {
  const { name, rows, columns, kind, matches } = table;
  const { project } = useSession();
  const options = useMemo(() => (kind === 'none' ? [] : matchOptions(kind)), [kind]);
  return (
    <section className="sheet-table" aria-label={name}>
      {isAlone && (
        <h3>
          <span className="clip-text">{name}</span>
          <span className="note">{counted(rows, 'row')}</span>
        </h3>
      )}
      <RadioField
        bare
        label={`What ${name} holds`}
        value={kind}
        options={isAlone ? KINDS : [...KINDS, { value: 'none', label: fillsOther ? 'Its own level' : 'Leave out' }]}
        onChange={(chosen) => onChange({ kind: chosen })}
      />
      {kind === 'none' && project && !isAlone && (
        <p className="note">A table of waves goes into the level that it is named after, if the project has one.</p>
      )}
      {matches && (
        <ul>
          {columns.map(
            ({ title, sample }, at) =>
              title && (
                <li key={at} data-target={matches[at]!.target}>
                  <span>
                    <strong className="clip-text">{title}</strong>
                    <span className="note clip-text">{shortNumbers(sample) || 'Empty'}</span>
                  </span>
                  <Icon icon={ArrowRight} size={14} />
                  <SelectField
                    bare
                    label={`Read ${title} as`}
                    value={valueOf(matches[at]!)}
                    options={options}
                    onChange={(value) =>
                      onChange({
                        kind,
                        matches: rematched(matches, at, options.find((other) => other.value === value)!.match),
                      })
                    }
                  />
                </li>
              ),
          )}
        </ul>
      )}
    </section>
  );
}
