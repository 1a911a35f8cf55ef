import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';

interface Props {
  title: string;
  mark?: ReactNode;
  /** Whether it opens unasked. A key that was meant for the game must then press none of its buttons. */
  interrupts?: boolean;
  /** What Escape does. */
  onClose: (() => void) | undefined;
  buttons: ReactNode;
  children: ReactNode;
}

function mainButtonOf(dialog: HTMLElement): HTMLElement | null {
  return dialog.querySelector('.primary:enabled');
}

/** The main button has the focus at first, and Enter in a field presses it too. */
export function GameDialog({ title, mark, interrupts, onClose, buttons, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    ((!interrupts && mainButtonOf(element)) || element).focus({ preventScroll: true });
    return () => element.close();
  }, [interrupts]);
  return (
    <dialog
      ref={dialog}
      className="game-dialog"
      tabIndex={-1}
      aria-labelledby={heading}
      onKeyDown={(event) => {
        const { key, repeat, target, currentTarget } = event;
        const submits = key === 'Enter' && (repeat || target instanceof HTMLInputElement);
        if (key !== 'Escape' && !submits) return;
        event.preventDefault();
        if (repeat) return;
        if (submits) mainButtonOf(currentTarget)?.click();
        else onClose?.();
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
