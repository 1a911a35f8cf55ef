import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';

interface Props {
  title: string;
  mark?: ReactNode;
  /** What Escape does. */
  onClose: (() => void) | undefined;
  buttons: ReactNode;
  children: ReactNode;
}

/** It takes the focus itself, so that a key that was meant for the game presses none of its buttons. */
export function GameDialog({ title, mark, onClose, buttons, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.focus();
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className="game-dialog"
      tabIndex={-1}
      aria-labelledby={heading}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        if (!event.repeat) onClose?.();
      }}
      onCancel={onClose}
    >
      {mark}
      <h2 id={heading}>{title}</h2>
      {children}
      <div className="button-row">{buttons}</div>
    </dialog>
  );
}
