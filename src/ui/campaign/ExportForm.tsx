import { useState, type ReactElement } from 'react';
import { WRITERS } from '../../formats/registry.ts';
import type { Project, ProjectExport } from '../../level/project/schema.ts';
import { COORDINATE_CHOICES, coordinateKeysFor } from '../export/coordinates.ts';
import { SelectField } from '../fields/choices.tsx';
import { TextField } from '../fields/TextField.tsx';
import { Note } from '../primitives/Section.tsx';
import { exportFile, exportRefusal, tidyExport, writerOf } from './exportRules.ts';
import { SmallForm } from './FormButton.tsx';

const AS_THE_LEVEL = 'level';

const LABELS = { units: 'Units', origin: 'Origin', yAxis: 'Y axis' };

interface Props {
  project: Project;
  /** One of the project's exports, or a suggestion for another. */
  settings: ProjectExport;
  onSave: (settings: ProjectExport) => void;
  close: () => void;
}

/** Nothing is written until the whole of it has been checked and agreed to. */
export function ExportForm({ project, settings, onSave, close }: Props): ReactElement {
  const [typed, setTyped] = useState(settings);
  const others = project.exports.filter((other) => other !== settings);
  const refusal = exportRefusal(project, others, typed);
  const verb = others.length < project.exports.length ? 'Save' : 'Add';
  return (
    <SmallForm verb={verb} canSubmit={!refusal} onSubmit={() => onSave(tidyExport(typed))} close={close}>
      <SelectField
        label="Format"
        value={typed.to}
        onChange={(to) => setTyped({ ...typed, to })}
        options={WRITERS.map(({ id, label }) => ({ value: id, label }))}
      />
      <TextField label="Folder" value={typed.folder} onChange={(folder) => setTyped({ ...typed, folder })} />
      {writerOf(typed).coordinates &&
        coordinateKeysFor(typed.units).map((key) => (
          <SelectField
            key={key}
            label={LABELS[key]}
            value={typed[key] ?? AS_THE_LEVEL}
            onChange={(value) => setTyped({ ...typed, [key]: value === AS_THE_LEVEL ? undefined : value })}
            options={Object.entries({ [AS_THE_LEVEL]: 'As each level says', ...COORDINATE_CHOICES[key] }).map(
              ([value, text]) => ({
                value,
                label: text,
              }),
            )}
          />
        ))}
      {refusal ? (
        <p className="refusal" role="alert">
          {refusal}
        </p>
      ) : (
        <Note>
          Writes {exportFile(project.levels[0] ?? 'level', tidyExport(typed))} and so on, over any{' '}
          {writerOf(typed).signature ? 'earlier export' : 'file'} of that name.
        </Note>
      )}
    </SmallForm>
  );
}
