import { X } from 'lucide';
import { Dialog } from 'radix-ui';
import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { useEditor } from '../editorContext.ts';
import { focusMap, leaveEscapeToField } from '../keys/focus.ts';
import { DialogNotice } from './DialogNotice.tsx';
import { Icon } from './Icon.tsx';
import { Form } from '../fields/Form.tsx';

interface ModalProps {
  title: string;
  description?: string;
  size?: 'small' | 'medium' | 'large';
  footer?: ReactNode;
  /** Makes it a form, whose footer has the submit button. */
  onSubmit?: () => void;
  children?: ReactNode;
}

/** A dialog that starts with a field is ready for typing; any other is read from its top. */
function focusFirstField(event: Event): void {
  event.preventDefault();
  const dialog = event.target as HTMLElement;
  (dialog.querySelector<HTMLElement>('.modal-body > * > .input input') ?? dialog).focus();
}

/** Browsers submit from a text field alone. A field with a mistake in it keeps Enter to itself. */
function submitOnEnter(event: KeyboardEvent): void {
  const submit = event.currentTarget.querySelector<HTMLElement>('[type=submit]');
  const hasOwnUse = event.target instanceof Element && event.target.matches('button, a, summary');
  if (event.key !== 'Enter' || event.defaultPrevented || hasOwnUse || !submit) return;
  event.preventDefault();
  // A key that is still held from opening the dialog is no answer to it.
  if (!event.repeat) submit.click();
}

export function Modal({ title, description, size = 'small', footer, onSubmit, children }: ModalProps): ReactElement {
  const editor = useEditor();
  const [opener] = useState(document.activeElement);
  const restoreFocus = (event: Event): void => {
    event.preventDefault();
    if (document.activeElement !== document.body) return;
    if (opener instanceof HTMLElement && opener.isConnected && opener !== document.body) opener.focus();
    else focusMap();
  };
  const content = (
    <>
      {children && <div className="modal-body">{children}</div>}
      <DialogNotice />
      {footer && <div className="modal-foot">{footer}</div>}
    </>
  );
  return (
    <Dialog.Root open onOpenChange={() => editor.showDialog(null)}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim">
          <Dialog.Content
            className={`modal ${size}`}
            onKeyDown={submitOnEnter}
            onEscapeKeyDown={leaveEscapeToField}
            onOpenAutoFocus={focusFirstField}
            onCloseAutoFocus={restoreFocus}
            {...(!description && { 'aria-describedby': undefined })}
          >
            <div className="modal-head">
              <Dialog.Title>{title}</Dialog.Title>
              {description && <Dialog.Description className="muted">{description}</Dialog.Description>}
            </div>
            {onSubmit ? <Form onSubmit={onSubmit}>{content}</Form> : content}
            <Dialog.Close className="button icon modal-close" aria-label="Close">
              <Icon icon={X} />
            </Dialog.Close>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
