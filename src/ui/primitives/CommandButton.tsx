import { memo, type ReactElement } from 'react';
import { commandById } from '../../editor/commands/index.ts';
import { Button, type ButtonProps } from './Button.tsx';
import { useCommand } from './useCommand.ts';

export const CommandButton = memo(function CommandButton({
  command: id,
  ...rest
}: { command: string } & Partial<ButtonProps>): ReactElement {
  const command = commandById(id);
  const { label, enabled, checked, run } = useCommand(command);
  return (
    <Button
      look="icon"
      label={label}
      icon={command.icon}
      keys={command.keys?.[0]}
      disabled={!enabled}
      aria-pressed={checked}
      onClick={run}
      {...rest}
    />
  );
});

/** A command's button that is there only while the command can be run. */
export function CommandOffer({ command }: { command: string }): ReactElement | null {
  return useCommand(commandById(command)).enabled ? <CommandButton command={command} look="plain" /> : null;
}
