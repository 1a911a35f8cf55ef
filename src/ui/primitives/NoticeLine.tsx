import { X } from 'lucide';
import type { ReactElement } from 'react';
import type { Notice } from '../../editor/chrome.ts';
import { useEditor } from '../editorContext.ts';
import { Button } from './Button.tsx';

export function NoticeLine({ notice, className }: { notice: Notice; className: string }): ReactElement {
  const editor = useEditor();
  const { text, action } = notice;
  const dismiss = (): void => editor.chrome.setState({ notice: null });
  const act = (): void => {
    dismiss();
    action?.run();
  };
  return (
    <div className={className}>
      <span className="spacer">{text}</span>
      {action && <Button label={action.label} onClick={act} />}
      <Button look="icon" icon={X} label="Dismiss" onClick={dismiss} />
    </div>
  );
}
