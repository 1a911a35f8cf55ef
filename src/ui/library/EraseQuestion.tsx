import { useId, useState, type ReactElement } from 'react';
import { bringIntoView } from '../primitives/bringIntoView.ts';
import { Button } from '../primitives/Button.tsx';

interface Props {
  name: string;
  onAnswer: (isAgreed: boolean) => void;
}

/** Asked in the list itself, which so keeps its place. The keys start on the answer that loses nothing. */
export function EraseQuestion({ name, onAnswer }: Props): ReactElement {
  const question = useId();
  const [asker] = useState(document.activeElement);
  const answer = (isAgreed: boolean): void => {
    if (asker instanceof HTMLElement) asker.focus();
    onAnswer(isAgreed);
  };
  return (
    <div
      className="erase-question"
      role="group"
      aria-labelledby={question}
      ref={bringIntoView}
      data-editing
      onKeyDown={({ key }) => key === 'Escape' && answer(false)}
    >
      <span id={question}>
        <strong>Delete {name} for good?</strong> Its earlier versions go with it, and this cannot be undone.
      </span>
      <Button label="Yes, delete it" className="danger" onClick={() => answer(true)} />
      <Button label="Cancel" autoFocus onClick={() => answer(false)} />
    </div>
  );
}
