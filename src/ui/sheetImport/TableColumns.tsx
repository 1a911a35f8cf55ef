import { ArrowRight } from 'lucide';
import { useMemo, type ReactElement } from 'react';
import { shortNumbers } from '../../formats/sheets/shortNumbers.ts';
import { counted, levelName } from '../../level/wording.ts';
import type { FoundTable, OtherLevel, TableSetting } from '../../workers/sheetImport.ts';
import { useLevel } from '../editorContext.ts';
import { RadioField, SelectField, type Option } from '../fields/choices.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { matchOptions, rematched, valueOf } from './matchOptions.ts';

const KINDS: Option<TableSetting['kind']>[] = [
  { value: 'waves', label: 'Waves' },
  { value: 'enemies', label: 'Enemies' },
  { value: 'towerTypes', label: 'Tower types' },
];

/** Stands for the open level among the files of the others. */
const OPEN = '.';

interface Props {
  table: FoundTable;
  isAlone: boolean;
  /** The other levels that may take its waves. */
  others: readonly OtherLevel[];
  onChange: (setting: TableSetting) => void;
}

/** One table of the file: what it holds, and what each of its columns is read as. */
export function TableColumns({ table, isAlone, others, onChange }: Props): ReactElement {
  const { name, rows, columns, kind, matches } = table;
  const level = useLevel();
  const taker = others.find(({ file }) => file === table.forLevel)?.file;
  const levels = [{ file: OPEN, name: `${levelName(level)} (open)` }, ...others];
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
        value={taker ? 'waves' : kind}
        options={isAlone ? KINDS : [...KINDS, { value: 'none', label: 'Leave out' }]}
        onChange={(chosen) => onChange({ kind: chosen })}
      />
      {!isAlone && others.length > 0 && (kind === 'waves' || kind === 'none') && (
        <SelectField
          label="Waves for"
          value={kind === 'waves' ? OPEN : (taker ?? '')}
          options={levels.map((other) => ({ value: other.file, label: other.name }))}
          onChange={(file) => onChange(file === OPEN ? { kind: 'waves' } : { kind: 'none', forLevel: file })}
        />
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
