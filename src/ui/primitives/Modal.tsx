import { X } from 'lucide';
import { Dialog } from 'radix-ui';
import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { useEditor } from '../editorContext.ts';
import { focusMap } from '../keys/focus.ts';
import { DialogNotice } from './DialogNotice.tsx';
import { Icon } from './Icon.tsx';

interface ModalProps {
  title: string;
  description?: string;
  size?: 'small' | 'medium' | 'large';
  footer?: ReactNode;
  children?: ReactNode;
}

/** A dialog that starts with a field is ready for typing; any other is read from its top. */
function focusFirstField(event: Event): void {
  event.preventDefault();
  const dialog = event.target as HTMLElement;
  (dialog.querySelector<HTMLElement>('.modal-body > * > .input input') ?? dialog).focus();
}

/** A field with a mistake in it keeps Enter to itself. */
function submitOnEnter(event: KeyboardEvent): void {
  const { key, target, currentTarget } = event;
  const inField = target instanceof HTMLInputElement && target.closest('.field') !== null;
  if (key === 'Enter' && inField && !event.defaultPrevented) {
    event.preventDefault();
    currentTarget.querySelector<HTMLElement>('.modal-foot .primary')?.click();
  }
}

export function Modal({ title, description, size = 'small', footer, children }: ModalProps): ReactElement {
  const editor = useEditor();
  const [opener] = useState(document.activeElement);
  const restoreFocus = (event: Event): void => {
    event.preventDefault();
    if (document.activeElement !== document.body) return;
    if (opener instanceof HTMLElement && opener.isConnected && opener !== document.body) opener.focus();
    else focusMap();
  };
  return (
    <Dialog.Root open onOpenChange={() => editor.showDialog(null)}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim">
          <Dialog.Content
            className={`modal ${size}`}
            onKeyDown={submitOnEnter}
            onOpenAutoFocus={focusFirstField}
            onCloseAutoFocus={restoreFocus}
            {...(!description && { 'aria-describedby': undefined })}
          >
            <div className="modal-head">
              <Dialog.Title>{title}</Dialog.Title>
              {description && <Dialog.Description className="muted">{description}</Dialog.Description>}
            </div>
            {children && <div className="modal-body">{children}</div>}
            <DialogNotice />
            {footer && <div className="modal-foot">{footer}</div>}
            <Dialog.Close className="button icon modal-close" aria-label="Close">
              <Icon icon={X} />
            </Dialog.Close>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
