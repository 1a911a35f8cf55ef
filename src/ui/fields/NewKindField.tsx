import type { ReactElement } from 'react';
import { kindTyped } from '../../level/markerLooks.ts';
import { KeyField } from './KeyField.tsx';

interface Props {
  bare?: boolean;
  onKind: (kind: string) => void;
  /** Called once the field is left, with or without a kind. */
  onDone: () => void;
}

/** Asks for a kind of marker that is the game's own. */
export function NewKindField({ bare, onKind, onDone }: Props): ReactElement {
  return (
    <div className="new-kind" onBlur={onDone}>
      <KeyField
        bare={bare}
        label="New kind"
        noun="kind"
        value=""
        autoFocus
        isTaken={() => false}
        onChange={(text) => onKind(kindTyped(text))}
      />
    </div>
  );
}
