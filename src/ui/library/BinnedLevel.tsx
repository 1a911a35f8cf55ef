import { useState, type ReactElement } from 'react';
import { levelName } from '../../level/wording.ts';
import type { Entry } from '../../storage/Library.ts';
import { Button } from '../primitives/Button.tsx';
import { useSession } from '../session/context.ts';
import { bringBack, erase } from './actions.ts';
import { EraseQuestion } from './EraseQuestion.tsx';
import type { Act } from './LevelCard.tsx';

export function BinnedLevel({ entry, act }: { entry: Entry; act: Act }): ReactElement {
  const session = useSession();
  const name = levelName(entry);
  const [isAsking, setAsking] = useState(false);
  const answer = (isAgreed: boolean): void => {
    setAsking(false);
    if (isAgreed) act(() => erase(session, entry.id, name));
  };
  return (
    <>
      <div className="button-row binned">
        <span className="clip-text spacer">{name}</span>
        <Button label="Bring back" onClick={() => act(() => bringBack(session, entry.id, name))} />
        <Button label="Delete for good" look="quiet" aria-expanded={isAsking} onClick={() => setAsking(true)} />
      </div>
      {isAsking && <EraseQuestion name={name} onAnswer={answer} />}
    </>
  );
}
