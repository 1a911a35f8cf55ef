import { CircleAlert, X } from 'lucide';
import type { MouseEvent, ReactElement } from 'react';
import type { Notice } from '../../editor/chrome.ts';
import { useEditor } from '../editorContext.ts';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';

const keepFocus = (event: MouseEvent): void => {
  if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
};

export function NoticeLine({ notice, className }: { notice: Notice; className: string }): ReactElement {
  const editor = useEditor();
  const { text, action } = notice;
  const dismiss = (): void => editor.chrome.setState({ notice: null });
  const act = (): void => {
    dismiss();
    action?.run();
  };
  return (
    <div className={className} data-failure={notice.isFailure} onMouseDown={keepFocus}>
      {notice.isFailure && <Icon icon={CircleAlert} />}
      <span className="spacer">{text}</span>
      {action && <Button label={action.label} onClick={act} />}
      <Button look="icon" icon={X} label="Dismiss" onClick={dismiss} />
    </div>
  );
}
