import type { ReactElement } from 'react';
import { bringIntoView } from '../primitives/bringIntoView.ts';
import { Button } from '../primitives/Button.tsx';
import type { Draft } from './useDraft.ts';

/** Why a field's text was not taken, with a button for each thing that it may mean. */
export function FieldError<Value extends string | number>({
  draft: { refused, take },
}: {
  draft: Draft<Value>;
}): ReactElement | null {
  if (!refused) return null;
  return (
    <span ref={bringIntoView} className="field-error">
      <span role="alert">{refused.refusal}</span>
      {refused.meanings?.map((meaning) => (
        <Button key={meaning} label={String(meaning)} onClick={() => take(meaning)} />
      ))}
    </span>
  );
}
