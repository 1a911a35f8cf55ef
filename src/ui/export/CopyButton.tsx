import { Check, Copy } from 'lucide';
import { useState, type ReactElement } from 'react';
import { Button, type ButtonProps } from '../primitives/Button.tsx';
import { useSession } from '../session/context.ts';

export function CopyButton({
  text,
  label,
  look,
}: { text: string } & Pick<ButtonProps, 'label' | 'look'>): ReactElement {
  const session = useSession();
  const [copied, setCopied] = useState<string>();
  return (
    <Button
      label={copied === text ? 'Copied' : label}
      icon={copied === text ? Check : Copy}
      look={look}
      disabled={text === ''}
      onClick={() => session.attempt(navigator.clipboard.writeText(text).then(() => setCopied(text)))}
    />
  );
}
