import { Popover } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Form } from '../fields/Form.tsx';
import { Button, type ButtonProps } from '../primitives/Button.tsx';

interface Props extends Omit<ButtonProps, 'children'> {
  side: 'top' | 'bottom' | 'left';
  children: (close: () => void) => ReactNode;
}

/** A button that opens a small form beside it, over the dialog that it is in. */
export function FormButton({ side, children, ...button }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <Popover.Root modal open={isOpen} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        <Button {...button} />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="small-form"
          aria-label={button.label}
          side={side}
          align={side === 'bottom' ? 'end' : 'start'}
          sideOffset={6}
          collisionPadding={12}
          // The row and the dialog behind it have uses of their own for keys and presses.
          onKeyDown={(event) => event.stopPropagation()}
        >
          {children(() => setOpen(false))}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

interface FormProps {
  verb: string;
  canSubmit: boolean;
  onSubmit: () => void;
  close: () => void;
  children: ReactNode;
}

export function SmallForm({ verb, canSubmit, onSubmit, close, children }: FormProps): ReactElement {
  const submit = (): void => {
    close();
    onSubmit();
  };
  return (
    <Form onSubmit={submit}>
      {children}
      <div className="button-row">
        <span className="spacer" />
        <Button label="Cancel" look="quiet" onClick={close} />
        <Button label={verb} look="primary" type="submit" disabled={!canSubmit} />
      </div>
    </Form>
  );
}
