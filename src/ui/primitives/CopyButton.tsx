import { Check, Copy } from 'lucide';
import { useState, type ReactElement } from 'react';
import { useEditor } from '../editorContext.ts';
import { Button, type ButtonProps } from './Button.tsx';

interface Props extends Pick<ButtonProps, 'label' | 'look'> {
  text: string;
  /** What the text is, for when it has to be copied by hand. */
  noun?: string;
}

export function CopyButton({ text, label, look, noun = 'text' }: Props): ReactElement {
  const editor = useEditor();
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      editor.notify(`The browser keeps the clipboard to itself. Select the ${noun} and copy it from there.`);
    }
  };
  return (
    <Button
      label={copied === text ? 'Copied' : label}
      icon={copied === text ? Check : Copy}
      look={look}
      disabled={text === ''}
      onClick={() => void copy()}
    />
  );
}
