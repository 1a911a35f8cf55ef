import type { ReactElement } from 'react';
import { useEditor } from '../editorContext.ts';
import { Button } from './Button.tsx';

/** Closes the open dialog. */
export function CancelButton(): ReactElement {
  const editor = useEditor();
  return <Button label="Cancel" look="quiet" onClick={() => editor.showDialog(null)} />;
}
