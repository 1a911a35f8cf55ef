import { useState, type ReactElement } from 'react';
import { freeFile } from '../../storage/project/workingCopy.ts';
import { TextField } from '../fields/TextField.tsx';
import { Checkbox } from '../primitives/Checkbox.tsx';
import { Note } from '../primitives/Section.tsx';
import { useProjectState, useProjectStorage } from '../project/useProject.ts';
import { fileUnderName, withRenamed } from './edits.ts';
import { exportFile } from './exportRules.ts';
import { SmallForm } from './FormButton.tsx';
import type { Row } from './rows.ts';

interface AddProps {
  name: string;
  onAdd: (name: string) => void;
  close: () => void;
}

export function AddForm({ name: suggested, onAdd, close }: AddProps): ReactElement {
  const copy = useProjectState((state) => state.copy);
  const [typed, setTyped] = useState(suggested);
  const name = typed.trim();
  return (
    <SmallForm verb="Add" canSubmit={name !== ''} onSubmit={() => onAdd(name)} close={close}>
      <TextField label="Name" value={typed} onChange={setTyped} />
      <Note>{name ? `Its file will be ${freeFile(copy, name)}.` : 'Its file is named after it.'}</Note>
    </SmallForm>
  );
}

export function RenameForm({ row: { file, name: old }, close }: { row: Row; close: () => void }): ReactElement {
  const storage = useProjectStorage();
  const copy = useProjectState((state) => state.copy);
  const [typed, setTyped] = useState(old);
  const [renamesFile, setRenamesFile] = useState(true);
  const name = typed.trim();
  const to = name && copy.levels.has(file) ? fileUnderName(copy, file, name) : file;
  const { exports } = copy.project.value;
  const rename = (): void => storage.change((now) => withRenamed(now, file, name, renamesFile));
  return (
    <SmallForm verb="Rename" canSubmit={name !== ''} onSubmit={rename} close={close}>
      <TextField label="Name" value={typed} onChange={setTyped} />
      {to === file ? (
        <Note>Its file stays {file}.</Note>
      ) : (
        <Checkbox checked={renamesFile} onChange={setRenamesFile}>
          <span>
            Rename its file to {to}
            {exports[0] && (
              <span className="note">
                {exports.length > 1 ? 'Its exports are renamed too, as' : 'Its export is renamed too, to'}{' '}
                {exportFile(to, exports[0])}, so your game must ask for the new name.
              </span>
            )}
          </span>
        </Checkbox>
      )}
    </SmallForm>
  );
}
