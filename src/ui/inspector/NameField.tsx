import { useEffect, useRef, type ReactElement } from 'react';
import { useChrome, useEditor } from '../editorContext.ts';
import type { FieldProps } from '../fields/Field.tsx';
import { TextField } from '../fields/TextField.tsx';

/** Takes the keys when its item is to be renamed or has just been added, so that typing a name runs no shortcuts. */
export function NameField(field: FieldProps<string> & { placeholder?: string }): ReactElement {
  const editor = useEditor();
  const input = useRef<HTMLInputElement>(null);
  const isAsked = useChrome((state) => state.asksForName);
  useEffect(() => {
    if (!isAsked) return;
    input.current!.focus();
    input.current!.select();
    editor.chrome.setState({ asksForName: false });
  }, [editor, isAsked]);
  return <TextField {...field} inputRef={input} />;
}
