import { DropdownMenu } from 'radix-ui';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { confirmField } from '../keys/focus.ts';
import { Button, type ButtonProps } from './Button.tsx';

export interface Choice {
  name: string;
  /** Explains it in a line. */
  about?: string;
  mark?: ReactNode;
  run: () => void;
}

interface Props extends ButtonProps {
  choices: readonly Choice[];
  side: 'left' | 'right';
}

/** A button that opens a menu of things to add. */
export function ChoiceMenu({ choices, side, ...button }: Props): ReactElement {
  const trigger = useRef<HTMLButtonElement>(null);
  const chosen = useRef<Choice>(undefined);
  // The choice is made once the menu has let go of the focus, so that what it adds can take it.
  const closed = (event: Event): void => {
    const choice = chosen.current;
    chosen.current = undefined;
    if (!choice) return;
    event.preventDefault();
    trigger.current?.focus();
    if (trigger.current) confirmField(trigger.current);
    choice.run();
  };
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button {...button} ref={trigger} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal container={document.getElementById('popups')}>
        <DropdownMenu.Content
          className="menu"
          side={side}
          align="start"
          sideOffset={side === 'left' ? 16 : 38}
          collisionPadding={8}
          onCloseAutoFocus={closed}
        >
          {choices.map((choice, i) => (
            <DropdownMenu.Item
              key={i}
              className="menu-item explained"
              textValue={choice.name}
              onSelect={() => (chosen.current = choice)}
            >
              {choice.mark}
              <span>
                {choice.name} <span className="note">{choice.about}</span>
              </span>
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
