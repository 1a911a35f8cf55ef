import type { ReactElement } from 'react';
import { Checkbox } from '../primitives/Checkbox.tsx';
import { ChangeRow } from './ChangeList.tsx';
import type { Filling } from './otherLevels.ts';

interface Props extends Pick<Filling, 'filled'> {
  isTaken: boolean;
  onChange: (isTaken: boolean) => void;
}

export function OtherLevelList({ filled, isTaken, onChange }: Props): ReactElement {
  return (
    <div>
      <Checkbox checked={isTaken} onChange={onChange}>
        <strong>Fill the other levels too</strong>
      </Checkbox>
      {isTaken && (
        <ul>
          {filled.map(({ file, name, summary }) => (
            <ChangeRow
              key={file}
              type="changed"
              name={name}
              summary={summary || 'Its table has an error.'}
              differences={[]}
            />
          ))}
        </ul>
      )}
    </div>
  );
}
