import { History, RefreshCw } from 'lucide';
import type { ReactElement } from 'react';
import { showDifficulty } from '../../editor/commands/difficulty.ts';
import { search } from '../../editor/solver/searching.ts';
import { useEditor } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { Callout } from './Callout.tsx';

export function SearchAgain(): ReactElement {
  const editor = useEditor();
  const again = (): void => {
    showDifficulty(editor);
    void search(editor);
  };
  return <Button icon={RefreshCw} label="Search again" onClick={again} />;
}

/** It stands outside the answer, so that it stays in sight while the fields below that are edited. */
export function Outdated(): ReactElement {
  return (
    <div className="outdated" title="The level has changed since the search began.">
      <Callout icon={History} action={<SearchAgain />}>
        <b>Out of date</b>
      </Callout>
    </div>
  );
}
