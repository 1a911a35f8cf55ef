import { Map as MapIcon } from 'lucide';
import type { ReactElement } from 'react';
import { baseName } from '../../formats/import/fileNames.ts';
import { folderOf } from '../../formats/project/paths.ts';
import { Button } from '../primitives/Button.tsx';
import './fileList.css';

interface Props {
  label: string;
  paths: readonly string[];
  onChoose: (index: number) => void;
}

export function FileList({ label, paths, onChoose }: Props): ReactElement {
  return (
    <ul className="file-list" aria-label={label}>
      {paths.map((path, index) => (
        <li key={index}>
          <Button look="quiet" icon={MapIcon} label={path} onClick={() => onChoose(index)}>
            <span className="clip-text">{baseName(path)}</span>
            <span className="clip-text muted">{folderOf(path)}</span>
          </Button>
        </li>
      ))}
    </ul>
  );
}
