import { useEffect, useRef, type ReactElement } from 'react';
import { useChrome, useEditor } from '../editorContext.ts';
import type { FieldProps } from '../fields/Field.tsx';
import { TextField } from '../fields/TextField.tsx';

/** Takes the keys when its item has just been added, so that typing a name runs no shortcuts. */
export function NameField(field: FieldProps<string>): ReactElement {
  const editor = useEditor();
  const input = useRef<HTMLInputElement>(null);
  const toName = useChrome((state) => state.toName);
  useEffect(() => {
    if (toName === null) return;
    input.current!.focus();
    input.current!.select();
    editor.chrome.setState({ toName: null });
  }, [editor, toName]);
  return <TextField {...field} inputRef={input} />;
}
