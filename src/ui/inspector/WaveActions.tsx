import type { ReactElement } from 'react';
import { CommandButton } from '../primitives/CommandButton.tsx';

/** The ways to go on from the selected wave, or the selected group's. */
export function WaveActions(): ReactElement {
  return (
    <div className="button-row halves">
      <CommandButton command="addGroup" look="plain" />
      <CommandButton command="repeat" look="plain" label="Repeat…" tip="Repeat this wave with growth" />
    </div>
  );
}
